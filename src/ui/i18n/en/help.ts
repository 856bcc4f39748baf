import type { Family } from '../../../engine/games.ts';

export interface HelpSection {
  title: string;
  points: string[];
  keys?: [key: string, meaning: string][];
}

/** How to play. */
export const help = {
  rules: {
    klondike: [
      'Build the four foundations by suit, from ace to king.',
      'Columns run down in alternating colours, and any face-up card can move with those on it. Only a king starts an empty column.',
      'The stock turns one card, or three, and you can go through it as often as you like. A card can come back from its foundation.',
      'Tip: dig out the column with the most face-down cards first.',
      'Tip: do not empty a column unless you have a king for it.',
    ],
    spider: [
      'Build eight runs from king down to ace, each in one suit. A finished run goes home by itself.',
      'A card can lie on any card one rank higher, but only a run in one suit moves together. An empty column takes anything.',
      'The stock deals a card onto every column, and only when none is empty.',
      'Tip: build in suit whenever you can.',
      'Tip: guard an empty column. It is your room to rearrange.',
      'Tip: tidy the columns before you deal, because the new row covers them all.',
    ],
    freecell: [
      'Build the four foundations by suit, from ace to king. A card that is home stays there.',
      'Columns run down in alternating colours. An empty column takes any card, and each cell holds one.',
      'A run can move if it has at most one card more than there are empty cells.',
      'Tip: keep the cells free. Each card in one shortens the runs that you can move.',
      'Tip: each empty column doubles a move, unless it is where the run is going.',
    ],
    pyramid: [
      'Clear the pyramid by taking pairs of free cards that add up to 13. An ace is 1, a jack 11 and a queen 12. A king goes alone.',
      'A card is free once nothing covers it. The top cards of the stock and the waste are free too.',
      'A tap takes a card that has just one partner. Otherwise tap both cards, or drag one onto the other.',
      'Draw moves the stock’s top card to the waste. You have three passes through the stock.',
      'Tip: prefer a pair from the pyramid itself, and leave a partner for each card near the top.',
    ],
    tripeaks: [
      'Clear the three peaks. Tap a free card that is one rank above or below the top of the waste, in any suit. King and ace are neighbours.',
      'A card turns face up once the two that cover it are gone.',
      'Tap the stock for a new waste card. You go through it once.',
      'Tip: look for the longest chain, and of two equal cards take the one that uncovers more.',
    ],
    golf: [
      'Clear the seven columns. Tap a column’s top card when it is one rank above or below the top of the waste, in any suit.',
      'King and ace are not neighbours: only a queen goes on a king, and only a two on an ace.',
      'Tap the stock for a new waste card. You go through it once.',
      'Tip: save queens for the kings, and twos for the aces.',
    ],
    yukon: [
      'Build the four foundations by suit, from ace to king. There is no stock.',
      'Any face-up card can move onto one a rank higher of the other colour. It carries every card on it, in whatever order they lie.',
      'Only a king starts an empty column. A card can come back from its foundation.',
      'Tip: turn up the face-down cards first, and do not send home a card that you may need to build on.',
    ],
    fortythieves: [
      'Build eight foundations, two of each suit, from ace to king. A card that is home stays there.',
      'Columns run down in one suit. An empty column takes any card.',
      'Cards move one at a time. Each empty column doubles the run that one move can carry, unless it is where the run is going.',
      'The stock turns one card at a time, and you go through it once.',
      'Tip: empty a column early, and keep it open for the cards that the waste would bury.',
    ],
  } satisfies Record<Family, string[]>,
  sections: [
    {
      title: 'Touch and mouse',
      points: [
        'Tap or click a card to send it, with the cards on it, to its best place. Tap it again where it landed to try the next column. A double tap counts once.',
        'Drag a card to choose the place yourself. The pile that would take it lights up.',
        'Tap the stock to turn or deal cards.',
        'If dragging is hard, turn on Tap to choose in Settings.',
      ],
    },
    {
      title: 'Buttons and the clock',
      points: [
        'Undo takes back one action, as far as the deal, and Redo plays it again. Restart undoes everything.',
        'Hint marks a useful move and shows where it goes. A tap on the marked card makes it, and another press of Hint shows the next choice. Where progress takes several moves, it leads you through them. It knows only the cards that you have seen, so the game stays ranked.',
        'Finish sends every card home, and stops the clock at once. In Klondike it appears once no column has a face-down card (turning three, the stock and waste must be empty too). In FreeCell, Yukon and Forty Thieves it appears once every column is one run, with no stock or waste left. The other games have none.',
        'New deal asks for a second press once you have moved. Leaving a game is not a loss.',
        'The clock starts at the deal and never pauses, even with the app closed. A game has 60 minutes.',
      ],
    },
    {
      title: 'Best times',
      points: [
        'Each game has tables for this week, last week and all time: of the world, each country and your friends. A player appears once, with their fastest win.',
        'Anyone can type any name. Own your rows, in My wins, to keep yours apart, carry them to another device and be followed. You can take your times off there too.',
        'The server deals your cards again and checks every move and the clock before it ranks a time.',
        'Once the menu says Ready offline, you can play ranked games with no connection. Wins wait in My wins and are sent when you are back.',
        'A win that the server watched is server-timed; one from offline is device-timed.',
        'A win with an unlikely time or an unsuitable name is kept, but may await a look before it goes on a table. If another player’s row looks wrong, press the ! beside it to report it.',
        'A shared deal or a second try is practice, and goes on no table.',
      ],
    },
    {
      title: 'Coach, replays and daily deals',
      points: [
        'Not every deal can be won. Choose Winnable, Easy or Hard on the menu, and New deal skips to one that can. It is still ranked.',
        'Plain, natural moves go a long way in an Easy deal. In a Hard one they soon run out, so you have to plan, or undo.',
        'The Coach says whether you can still win, shows each step and why, and rewinds to where you could. It sees hidden cards, so the game becomes practice.',
        'Review a game that is over, from its card, My wins or Recent games. It shows whether the deal could be won, the move that lost it, your pauses and the coach’s line. Open any point to watch it, or to play on from it as practice.',
        'Press any time on a table to watch that win, and then race it on the same cards.',
        'The daily deal is the same for everyone, and can always be won. It has a table of its own, where your best try counts.',
      ],
    },
    {
      title: 'Keyboard',
      points: ['Letter keys work in any keyboard layout, and can be turned off in Settings.'],
      keys: [
        ['Tab', 'Onto the table, and off it'],
        ['← →', 'Pick a pile'],
        ['↑ ↓', 'Pick how deep in a column, or change row'],
        ['Enter, Space', 'Move as a tap would, or use the stock'],
        ['Shift+Enter', 'Lift cards; arrows and Enter place them, Escape cancels'],
        ['U, Ctrl+Z', 'Undo'],
        ['Ctrl+Y, Shift+Ctrl+Z', 'Redo'],
        ['H', 'Hint'],
        ['D', 'Use the stock'],
        ['A', 'Finish'],
        ['N', 'New deal'],
      ],
    },
  ] as HelpSection[],
};
