// The main entry point, `hedge-elements`. Importing it registers every tag except `<hedge-replay>`.

export { HedgeBalance } from './components/balance/define.js';
export { HedgeBetSlip } from './components/bet-slip/define.js';
export { HedgeBoard } from './components/board/define.js';
export { HedgeCard } from './components/card/define.js';
export { HedgeCashOutButton } from './components/cash-out-button/define.js';
export { HedgeChip } from './components/chip/define.js';
export { HedgeChipRack } from './components/chip-rack/define.js';
export { HedgeFastPlayToggle } from './components/fast-play-toggle/define.js';
export { HedgeFenceTrack } from './components/fence-track/define.js';
export { HedgeGame } from './components/game/define.js';
export { HedgeHand } from './components/hand/define.js';
export { HedgeHorse } from './components/horse/define.js';
export { HedgeMessage } from './components/message/define.js';
export { HedgeProvider } from './components/provider/define.js';
export { HedgeRunButton } from './components/run-button/define.js';
export { HedgeSettings } from './components/settings/define.js';
export { HedgeSideBets } from './components/side-bets/define.js';
export { HedgeSpeedSlider } from './components/speed-slider/define.js';
export { HedgeTable } from './components/table/define.js';

export * from './entry-points/game.js';
export * from './entry-points/poker.js';
export * from './entry-points/timing.js';
export { watchGame } from './context/watch-game.js';
export { registerLanguage } from './i18n/register-language.js';

export type { GameStatus } from './context/game-status.js';
export type {
  BeforeBetDetail,
  BeforeSideBetDetail,
  ErrorDetail,
  HedgeEventMap,
  RefusedDetail,
  RoundEndDetail,
  SoundDetail,
  StageDetail,
  StageStartDetail,
} from './events/events.js';
export type { Words } from './i18n/english.js';
export type { Settings } from './settings/settings.js';
export type { SoundCue } from './sound/cues.js';
export type { BetsPlacedDetail } from './store/store-events.js';
export type { Motion } from './timing/playback.js';
