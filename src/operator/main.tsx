// The operator's page. It is built apart from the app, so that no player downloads it.
import { render } from 'preact';
import { ignoreStrayPresses } from '../ui/input/stray-presses.ts';
import { applyTheme } from '../ui/theme.ts';
import { Desk } from './desk.ts';
import { OperatorPage } from './OperatorPage.tsx';
import './operator.css';

const desk = new Desk();

function open(): void {
  const token = location.hash.slice(1);
  // Out of the address bar, where it could be shared or synced.
  history.replaceState(null, '', location.pathname);
  void desk.open(token);
}

applyTheme({});
ignoreStrayPresses();
render(<OperatorPage desk={desk} />, document.body);
addEventListener('hashchange', open);
open();
