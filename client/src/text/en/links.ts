/** The words for passing on a link. */
export const links = {
  link: {
    copy: 'Copy link',
    copied: 'Link copied',
    copyFailed: 'The link could not be copied. It is selected: copy it by hand.',
    send: 'Send',
    qr: 'QR code',
    qrOf: (name: string): string => `QR code: ${name}`,
    reach: {
      network: 'This address works only on the same network, such as your Wi-Fi.',
      device: 'This address works only on this device: the server has no network address to offer.',
    },
  },
};
