/** What the compiled word list can say of a word, as the bits of one number. */
export const MARKS = { en: 1, fr: 2, de: 4, it: 8, everyday: 16, givenName: 32, surname: 64, germanPart: 128 };
