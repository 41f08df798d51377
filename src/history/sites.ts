/** How one poker site's text differs from the others. They all share one reader. */
export interface Site {
  /** Matches the start of a hand, and captures its id. */
  readonly header: RegExp;
  /** Matches a seat, and captures its number, the player's name, the stack and any remark. */
  readonly seat: RegExp;
  /** The line that comes between the blinds and the first decision. */
  readonly preflopMarker: string;
  /** The text between a player's name and their action. */
  readonly afterName: string;
  /** Whether the summary has a line for every player. */
  readonly listsEverySeat: boolean;
  /** Whether "Total pot" is what the players collect: after rake, and with any uncalled bet. */
  readonly potIsAmountCollected: boolean;
  /** The position of the big blind among the stakes in the header. -1 is the last. */
  readonly bigBlindIndex: number;
}

const POKERSTARS: Site = {
  // A forum post may have other words before the header, on the same line.
  header: /PokerStars(?:\.\w{2,3})? (?:Zoom |Home Game )?(?:Hand|Game) #(\d{1,30}):/i,
  seat: /^Seat (\d+): (.+) \(([^()]*) in chips[^()]*\)(.*)$/i,
  preflopMarker: '*** HOLE CARDS ***',
  afterName: ': ',
  listsEverySeat: true,
  potIsAmountCollected: false,
  bigBlindIndex: 1,
};

const GGPOKER: Site = { ...POKERSTARS, header: /\b(?:GG)?Poker Hand #(\w{1,30}):/i };

const WINAMAX: Site = {
  header: /Winamax Poker - .{0,300}?HandId: #([\d-]{1,60})/i,
  seat: /^Seat (\d+): (.+) \((\D?\d[^()]*)\)(.*)$/i,
  preflopMarker: '*** PRE-FLOP ***',
  afterName: ' ',
  listsEverySeat: false,
  potIsAmountCollected: true,
  bigBlindIndex: -1,
};

export const SITES: readonly Site[] = [POKERSTARS, GGPOKER, WINAMAX];

/** No real line is this long. Longer lines are skipped, so that every pattern stays fast. */
export const MAX_LINE_LENGTH = 500;

export const isChat = (line: string): boolean => line.includes(' said, "');

/** Compares a line with a marker such as `*** SUMMARY ***`. Some trackers change its case. */
export const isMarker = (line: string, marker: string): boolean =>
  line.length === marker.length && line.toUpperCase() === marker;
