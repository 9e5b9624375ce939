/**
 * The letter of a shortcut such as Ctrl+Z, wherever the layout puts it. A layout without Latin
 * letters, such as the Korean one, goes by the key's place.
 */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
