/** One HTML document, which loads nothing. */
export const view: string;
