// Every other screen, the result card and the coach.
import './ui/styles/pages.css';
import './ui/styles/players.css';
import './ui/styles/records.css';
import './ui/styles/results.css';
import './ui/styles/review.css';
import './ui/styles/report.css';
import './ui/styles/strips.css';
import './ui/styles/tally.css';
import './ui/styles/transfer.css';

export { Aids } from './ui/game/Aids.tsx';
export { EndCard } from './ui/game/EndCard.tsx';
export { Tally } from './ui/game/Tally.tsx';
export { Countdown } from './ui/replay/Countdown.tsx';
export { Pages } from './ui/screens/Pages.tsx';
