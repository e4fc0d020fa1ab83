import type { links as english } from '../en/links.ts';

export const links: typeof english = {
  link: {
    copy: 'Copier le lien',
    copied: 'Lien copié',
    copyFailed: 'Le lien n’a pas pu être copié. Il est sélectionné : copiez-le à la main.',
    send: 'Envoyer',
    qr: 'Code QR',
    qrOf: (name) => `Code QR : ${name}`,
    reach: {
      network: 'Cette adresse ne fonctionne que sur le même réseau, par exemple votre Wi-Fi.',
      device:
        'Cette adresse ne fonctionne que sur cet appareil : le serveur n’a pas d’adresse réseau à proposer.',
    },
  },
};
