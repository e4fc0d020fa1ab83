export default { minus: 'Minus', between: 'Comma', erase: 'Erase' };
