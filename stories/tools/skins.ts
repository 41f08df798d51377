import casino from '../../examples/themes/casino.css?raw';
import newspaper from '../../examples/themes/newspaper.css?raw';
import social from '../../examples/themes/social.css?raw';

/** The text of each skin's style sheet, by the skin's name. */
export const SKINS: Record<string, string> = { casino, social, newspaper };
