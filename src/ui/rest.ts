import './styles/pages.css';
import './styles/records.css';
import './styles/results.css';
import './styles/strips.css';

export { Aids } from './play/Aids.tsx';
export { EndCard } from './play/EndCard.tsx';
export { Pages } from './screens/Pages.tsx';
