/** A name that is not a secure context, as a phone's `http://192.168.x.x` is not. It leads to loopback. */
export const INSECURE_HOST = 'plouf.test';

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM_PATH,
  args: [
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    '--no-proxy-server',
    // Where there is no graphics card, emulating one is slower than drawing without.
    '--disable-gpu',
    '--disable-background-networking',
    '--disable-component-update',
  ],
};

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
