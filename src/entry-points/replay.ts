// The contents of the replay's single files: `<hedge-replay>`, and the tags that control its speed.
export { HedgeCard } from '../components/card/define.js';
export { HedgeFastPlayToggle } from '../components/fast-play-toggle/define.js';
export { HedgeProvider } from '../components/provider/define.js';
export { HedgeReplay } from '../components/replay/define.js';
export { HedgeSpeedSlider } from '../components/speed-slider/define.js';

export type { DecisionDetail, PickDetail } from '../events/events.js';
export * from './history.js';
export * from './poker.js';
export * from './timing.js';
export { registerLanguage } from '../i18n/register-language.js';
