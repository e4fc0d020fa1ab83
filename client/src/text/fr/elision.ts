/** "de Bob", but "d’Anne". */
export const de = (name: string): string => (/^[aeiouàâéèêëîïôöûü]/i.test(name) ? `d’${name}` : `de ${name}`);
