import { render } from 'preact';
import { App } from './app/App.tsx';
import { launch } from './app/launch.ts';
import { makeServices } from './app/services.ts';
import { stillMenu } from './page/handover.ts';
import { ServicesContext } from './ui/services.ts';
import './ui/art/backs.css';
import './ui/styles/base.css';
import './ui/styles/board.css';
import './ui/styles/game.css';
import './ui/art/tables.css';
import './ui/styles/marks.css';
import './ui/styles/tray.css';

async function main(): Promise<void> {
  const services = makeServices(window.page);
  await launch(services);
  // The title that came with the page tells of its first address, in English.
  document.title = 'Solitaire TH';
  document.getElementById('too-old')?.remove();
  // Preact takes over the still menu's elements, so a press or the focus on one is not lost.
  render(
    <ServicesContext.Provider value={services}>
      <App />
    </ServicesContext.Provider>,
    document.getElementById('app') as HTMLElement,
  );
  // A screen whose code is still on its way draws nothing, and so takes nothing over.
  stillMenu()?.remove();
}

void main();
