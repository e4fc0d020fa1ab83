/** The words for passing on a link, and for the private link. */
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
    private: 'Private link',
    privateTitle: 'Continue on another device',
    privateWhy:
      'There is no account: this link carries you and your games to another browser. Whoever has it can play as you, so keep it to yourself.',
    showPrivate: 'Show my private link',
    switchTitle: (name: string): string => `Play as ${name} here?`,
    switchWhy: (name: string): string =>
      `This browser plays as ${name}. If you switch, those games can be reached only through their own private link, below.`,
    switch: 'Switch player',
    stay: (name: string): string => `Stay ${name}`,
  },
};
