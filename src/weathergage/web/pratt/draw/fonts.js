// The page's own typefaces, as in tokens.css. A canvas cannot read its variables.

export const SANS = '"Source Sans Pro", system-ui, sans-serif';
export const SERIF = '"Source Serif Pro", Georgia, serif';
