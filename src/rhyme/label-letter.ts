/** What a scheme calls a label: A to Z, and then A2, B2 and so on. */
export const letterOf = (label: number): string =>
  String.fromCharCode(65 + (label % 26)) + (label < 26 ? '' : Math.floor(label / 26) + 1);
