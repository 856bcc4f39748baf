import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunks } from './scripts/chunks.js';
import { licenceNotices } from './scripts/licence-notices.js';
import { makePages } from './scripts/make-pages.js';
import { BUILD_TARGET } from './scripts/oldest-browsers.js';

const SHORTCUTS = {
  '/today': 'Today’s deals',
  '/play/klondike': 'Klondike',
  '/play/spider1': 'Spider, one suit',
  '/play/freecell': 'FreeCell',
};

/**
 * The site's code that is in no chunk of the app, so that the licence notices name its packages too.
 * `wrangler deploy` bundles the last.
 */
const BUILT_APART = [
  'src/page/start.ts',
  'src/page/still-menu.ts',
  'src/play/solving/hint-worker.ts',
  'src/play/solving/solver-worker.ts',
  'src/sw.ts',
  'worker/index.ts',
];

const icon = (name: string, size: number, purpose = 'any') => ({
  src: `/icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const screenshot = (name: string, sizes: string, form: 'narrow' | 'wide', label: string) => ({
  src: `/screenshots/${name}.webp`,
  sizes,
  type: 'image/webp',
  form_factor: form,
  label,
});

export default defineConfig({
  build: {
    outDir: 'dist/app',
    target: BUILD_TARGET,
  },
  plugins: [
    chunks(),
    makePages(),
    licenceNotices(BUILT_APART),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'favicon.svg', 'licences.txt', 'assets/*', 'icons/*'],
      },
      includeManifestIcons: false,
      manifest: {
        id: '/',
        name: 'Solitaire TH',
        short_name: 'Solitaire TH',
        description:
          'Klondike, Spider, FreeCell, Pyramid and more against the clock, online or off.',
        start_url: '/',
        display: 'standalone',
        background_color: '#0b4634',
        theme_color: '#0b4634',
        categories: ['games'],
        icons: [icon('icon', 192), icon('icon', 512), icon('maskable', 512, 'maskable')],
        screenshots: [
          screenshot('phone', '780x1688', 'narrow', 'Two-suit Spider on a phone'),
          screenshot('desktop', '1280x800', 'wide', 'Klondike on a desktop'),
        ],
        shortcuts: Object.entries(SHORTCUTS).map(([url, name]) => ({
          name,
          url,
          icons: [icon('icon', 192)],
        })),
      },
    }),
  ],
});
