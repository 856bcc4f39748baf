import { html } from 'hono/html';
import type { GameId } from '../../src/engine/games.ts';
import { previewPictureOf } from '../../src/protocol/site.ts';

/** What a search engine or a chat shows of a page. */
export interface Preview {
  title: string;
  description: string;
  /** Whose picture it has. */
  game: GameId;
  /** The path under which it may be indexed. With none, it is not. */
  canonical?: string;
}

/** All text is escaped. The build writes the games' pages with this too. */
export function makeHead(preview: Preview, origin: string, path: string): string {
  const { title, description, game, canonical } = preview;
  const tags = [
    html`<title>${title}</title>`,
    html`<meta name="description" content="${description}">`,
    html`<meta property="og:title" content="${title}">`,
    html`<meta property="og:description" content="${description}">`,
    html`<meta property="og:image" content="${origin + previewPictureOf(game)}">`,
    html`<meta property="og:url" content="${origin + path}">`,
    html`<meta property="og:site_name" content="Solitaire TH">`,
    html`<meta property="og:type" content="website">`,
    html`<meta name="twitter:card" content="summary_large_image">`,
    canonical
      ? html`<link rel="canonical" href="${origin + canonical}">`
      : html`<meta name="robots" content="noindex">`,
  ];
  return tags.join('');
}
