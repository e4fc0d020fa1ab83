import type { startUp as en } from '../en/start-up.ts';

export const startUp: typeof en = {
  loading: 'Plouf se charge. Si rien n’apparaît, rechargez la page.',
  failed: 'Plouf n’a pas pu se charger. Vérifiez votre connexion, puis réessayez.',
  reload: 'Recharger',
  noScript: 'Plouf a besoin de JavaScript.',
  tooOld: (browsers) =>
    `Ce navigateur est trop ancien pour Plouf. Mettez-le à jour, ou prenez-en un autre. Les plus anciens qui conviennent : ${browsers}.`,
};
