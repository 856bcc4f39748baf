// German. A model-written translation.
import type { Grammar } from '../grammar.ts';
import type { Core, Loading, Pages } from '../strings.ts';

export const core = ({ list, n, plural }: Grammar): Core => ({
  games: {
    klondike: 'Klondike',
    spider1: 'Spider',
    spider2: 'Spider',
    freecell: 'FreeCell',
    klondike3: 'Klondike',
    spider4: 'Spider',
    pyramid: 'Pyramide',
    tripeaks: 'TriPeaks',
    golf: 'Golf',
    yukon: 'Yukon',
    fortythieves: 'Vierzig Räuber',
    vegas: 'Vegas',
    vegas3: 'Vegas',
    doubleklondike: 'Doppel-Klondike',
    westcliff: 'Westcliff',
    easthaven: 'Easthaven',
    canfield: 'Canfield',
    russian: 'Russisch',
    scorpion: 'Skorpion',
    wasp: 'Wespe',
    spiderette: 'Spiderette',
    simplesimon: 'Simple Simon',
    bakersgame: 'Baker’s Game',
    eightoff: 'Eight Off',
    seahaven: 'Seahaven',
    beleagueredcastle: 'Belagerte Burg',
    bakersdozen: 'Baker’s Dozen',
    josephine: 'Josephine',
    blackhole: 'Schwarzes Loch',
    acesup: 'Asse hoch',
  },
  variants: {
    turns: { 1: '1 Karte', 3: '3 Karten' },
    suits: { 1: '1 Farbe', 2: '2 Farben', 4: '4 Farben' },
  },
  cards: {
    ranks: ['Ass', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Bube', 'Dame', 'König'],
    suits: ['Kreuz', 'Karo', 'Herz', 'Pik'],
    name: (rank, suit) => `${suit}-${rank}`,
  },
  nav: {
    menu: 'Menü',
    help: 'Anleitung',
    settings: 'Einstellungen',
    back: 'Zurück',
    games: 'Spiele',
    allGames: 'Alle Spiele',
    tables: 'Bestzeiten',
    calendar: 'Tagespartie',
    stats: 'Statistik',
    deal: 'Nach Nummer',
    wins: 'Meine Siege',
  },
  play: {
    board: 'Spieltisch',
    dealing: 'Wird gemischt…',
    clock: 'Uhr',
    ranked: 'Gewertet',
    relaxed: 'Entspannt',
    pause: 'Pause',
    practice: 'Übung',
    daily: 'Täglich',
    winnable: 'Lösbar',
    easy: 'Leicht',
    hard: 'Schwer',
    coach: 'Coach',
    undo: 'Zurück',
    redo: 'Vor',
    hint: 'Tipp',
    restart: 'Von vorn',
    finish: 'Abräumen',
    newDeal: 'Neu',
    confirmNewDeal: 'Sicher?',
    notSaved: 'Speicher voll oder gesperrt: Die Partie wird nicht gesichert. Lass die Seite offen.',
    timeUp: 'Zeit ist um',
    noCoach: 'Der Coach ließ sich nicht laden.',
    rankedMeans: 'Gewinne binnen einer Stunde, und deine Zeit kommt in die Bestenlisten.',
    relaxedMeans: 'Es gibt kein Zeitlimit. Pausiere, wann du willst.',
    timeUpMeans: 'Eine Partie hat 60 Minuten. Diese kommt in keine Bestenliste mehr.',
    race: 'Rennen',
    draw: 'Ziehen',
    turnOver: 'Wenden',
    pass: (pass, passes) => `Runde ${n(pass)}/${n(passes)}`,
  },
  crash: {
    title: 'Etwas ging schief',
    body: 'Diese Seite ließ sich nicht anzeigen. Gespeicherte Partien und Siege sind sicher.',
    reload: 'Neu laden',
  },
  piles: {
    column: (number) => `Spalte ${n(number)}`,
    cell: (number) => `Zelle ${n(number)}`,
    foundation: (suit) => `Zielstapel ${suit}`,
    waste: 'Ablage',
    stock: 'Talon',
    reserve: 'Reserve',
    empty: 'leer',
    startsWith: (rank) => `beginnt mit ${rank}`,
    turnOver: 'leer, wendet die Ablage',
    faceDown: (number) => `${n(number)} verdeckt`,
    discard: 'Abgeräumt',
    covered: 'blockiert',
    place: (row, number) => `Reihe ${n(row)}, Platz ${n(number)}`,
    cards: (number) => plural(number, { one: '# Karte', other: '# Karten' }),
    left: {
      cards: (number) => plural(number, { one: 'noch # Karte', other: 'noch # Karten' }),
      rows: (number) => plural(number, { one: 'noch # Reihe', other: 'noch # Reihen' }),
    },
  },
  say: {
    confirmNewDeal: 'Drücke noch einmal, um diese Partie für eine neue zu verlassen.',
    welcome: 'Die Karten liegen. Die Pfeiltasten wählen einen Stapel, Enter zieht von dort.',
    move: (cards, from, to) => `${cards} von ${from} auf ${to}`,
    run: (card, more) => `${card} und ${n(more)} weitere`,
    turned: (card) => `${card} aufgedeckt`,
    turnedOver: 'Ablage gewendet',
    dealtRow: (cards) => `Ausgeteilt: ${cards}`,
    stock: 'Vom Talon ziehen',
    undone: (action) => `Zurückgenommen: ${action}`,
    hint: (action) => `Tipp: ${action}`,
    lifted: (cards, pairs) =>
      `In der Hand: ${cards}. Wähle ${pairs ? 'eine Karte' : 'einen Stapel'}.`,
    putDown: 'Zurückgelegt',
    hintNotLoaded: 'Der Tipp ließ sich nicht laden. Drücke noch einmal auf „Tipp“.',
    damaged: 'Die gespeicherte Partie war nicht lesbar, daher wurde neu gegeben.',
    resumed: 'Zurück in deiner laufenden Partie.',
    restarted: 'Zurück am Anfang. Die Uhr läuft weiter.',
    restartedRelaxed: 'Zurück am Anfang.',
    finish: 'Abräumen',
    noStock: 'Dieses Spiel hat keinen Talon.',
    noFinish: 'In diesem Spiel gibt es kein „Abräumen“.',
    nothingSafe: 'Keine Karte kann gefahrlos ins Ziel.',
    noPartner: 'Keine freie Karte ergänzt diese zu 13.',
    take: (cards) => `${list(cards)} nehmen`,
    freed: (card) => `${card} freigelegt`,
  },
  practice: {
    chosen: 'Übung: Eine selbst gewählte Partie kommt in keine Bestenliste.',
    'no-ticket': 'Übung: Geh einmal online, danach werden Partien gewertet.',
    'clock-set-back': 'Übung: Die Uhr des Geräts wurde während der Partie zurückgestellt.',
    'too-many-actions': `Übung: Eine gewertete Partie hat höchstens ${n(20_000)} Aktionen.`,
    coached: 'Übung: Der Coach hat geholfen.',
    untimed: 'Übung: Diese Partie läuft ohne Zeitmessung.',
    insecure:
      'Übung: Gewertete Partien brauchen eine sichere Verbindung. Öffne die Seite mit https.',
  },
  refusals: {
    'no-such-move': 'Diesen Zug gibt es in diesem Spiel nicht.',
    'face-down': 'Diese Karte ist verdeckt.',
    'not-a-run': 'Diese Karten sind keine Folge und lassen sich nicht zusammen bewegen.',
    'stays-home': 'Eine Karte im Ziel bleibt dort.',
    'not-next-home': 'Zielstapel werden in einer Farbe aufgebaut, der Reihe nach.',
    'not-next-from-dealt':
      'Zielstapel werden in einer Farbe aufgebaut, alle vom dort ausgeteilten Wert an.',
    'runs-go-home': 'Nur eine ganze Folge einer Farbe, von König bis Ass, geht ins Ziel.',
    'wrong-rank': 'Eine Karte muss auf der nächsthöheren liegen.',
    'wrong-colour': 'Rot gehört auf Schwarz und Schwarz auf Rot.',
    'kings-only': 'In eine leere Spalte darf nur ein König.',
    'stays-empty': 'Eine leere Spalte bleibt leer.',
    'empty-columns-only': 'Eine Karte kann nur in eine leere Spalte ziehen.',
    'not-outranked':
      'Eine Karte geht nur, wenn eine höhere ihrer Farbe oben auf einer anderen Spalte liegt.',
    'cell-full': 'Diese Zelle ist belegt.',
    'one-card-only': 'Dorthin kann immer nur eine Karte.',
    'run-too-long': (limit) =>
      `Dorthin ${plural(limit, { one: 'kann gerade nur # Karte', other: 'können gerade nur # Karten' })}. Schaffe erst mehr Platz.`,
    'stock-empty': 'Der Talon ist aufgebraucht.',
    'empty-column': 'Fülle alle leeren Spalten, bevor du eine Reihe austeilst.',
    'too-few-cards': 'Die Karten reichen nicht für die leeren Spalten. Da hilft nur „Zurück“.',
    'not-ready': '„Abräumen“ geht noch nicht.',
    'nothing-to-undo': 'Es gibt nichts zurückzunehmen.',
    'already-won': 'Diese Partie ist gewonnen.',
    'no-place': 'Diese Karte passt nirgends.',
    covered: 'Diese Karte liegt noch nicht frei.',
    'wrong-suit': 'Eine Karte muss auf ihrer eigenen Farbe liegen, etwa Herz auf Herz.',
    'not-a-neighbour': 'Nimm eine Karte, die um eins höher oder niedriger ist als die der Ablage.',
    'not-thirteen': 'Diese beiden Karten ergeben nicht 13.',
    'needs-partner': 'Nur ein König geht allein. Ergänze diese Karte zu 13.',
    'no-passes-left': 'Die Ablage lässt sich nicht noch einmal wenden.',
  },
  hint: {
    looking: 'Tipp wird gesucht…',
    none: 'Kein nützlicher Zug gefunden. Geh zurück oder gib neu.',
    lost: 'Es bleibt kein nützlicher Zug, und von hier aus ist kein Sieg möglich. Geh zurück oder gib neu.',
  },
});

/** The ranks that are not feminine, in the accusative. */
const ACCUSATIVES: Record<string, [article: string, rank: string]> = {
  Ass: ['das', 'Ass'],
  Bube: ['den', 'Buben'],
  König: ['den', 'König'],
};

export const pages = ({ list, n, plural }: Grammar): Pages => ({
  taglines: {
    freecell: '4 Zellen',
    pyramid: 'Paare zu 13',
    tripeaks: 'Auf und ab',
    golf: '7 Spalten',
    yukon: 'Ohne Talon',
    fortythieves: '2 Decks',
  },
  failures: {
    offline: 'Offline.',
    unreachable: 'Der Server ist nicht erreichbar.',
    busy: 'Der Server kann gerade nicht antworten.',
  },
  menu: {
    todaysDeal: (game) => `${game} des Tages`,
    done: 'Geschafft ✓',
    coached: 'Mit Coach gewonnen',
    notDone: 'Noch offen',
    streak: (days) => plural(days, { one: 'Serie: # Tag', other: 'Serie: # Tage' }),
    changeWaiting: 'Eine Namensänderung ist noch nicht gesendet',

    motto: 'Gegen die Uhr, online wie offline',
    relaxedMotto: 'In deinem Tempo, online wie offline',
    deals: 'Neue Partien',
    anyDeal: 'Alle',
    resume: 'Weiter',
    recent: 'Letzte Partien',
    ready: 'Offline bereit',
    noFiles: 'Noch nicht zum Offline-Spielen gespeichert',
    noTicket: 'Geh einmal online, um offline gewertet zu spielen',
    waiting: (number) =>
      plural(number, { one: '# Sieg noch nicht gesendet', other: '# Siege noch nicht gesendet' }),
    unnamed: (number) => plural(number, { one: '# Sieg ohne Namen', other: '# Siege ohne Namen' }),
    syncNow: 'Abgleichen',
    sending: (done, total) => `${n(done)} von ${n(total)} gesendet`,
    giveName: 'Namen angeben',
    begun: 'Weitere laufende Partien',
    trying: 'Versuch läuft…',
    synced: 'Alles aktuell.',
    notTaken: 'Der Server hat nicht alle Siege angenommen. Sie bleiben gespeichert.',
    insecure: 'Nur Übung: Wertung und Offline-Spiel brauchen https',
    noServiceWorker:
      'Diese Ansicht läuft nicht offline. Öffne die Seite in Safari oder deinem gewohnten Browser.',
    storageExpires:
      'Safari löscht gespeicherte Partien und Siege nach sieben Tagen ohne Besuch, wenn die App nicht installiert ist.',
  },
  install: {
    button: 'Installieren',
    sendFirst:
      'Sende zuerst deine wartenden Siege: Die installierte App sieht nicht, was Safari gespeichert hat.',
    steps: [
      'Tippe im Browser auf „Teilen“.',
      'Wähle „Zum Home-Bildschirm“.',
      'Öffne das neue Symbol einmal online, denn die App startet mit leerem Speicher.',
    ],
    carry:
      'Um Siege und Einstellungen mitzunehmen, speichere hier in den Einstellungen eine Datei und füge sie in den Einstellungen der installierten App hinzu.',
  },
  update: { ready: 'Eine neue Version ist da.', apply: 'Aktualisieren' },
  share: {
    button: 'Partie teilen',
    message: (game) => `Schaffst du diese Partie ${game}?`,
    copied: 'Link kopiert.',
    link: 'Link zu dieser Partie',
  },
  result: {
    won: 'Gewonnen',
    time: 'Zeit',
    moves: 'Züge',
    undos: 'Zurück',
    best: 'Deine Bestzeit',
    bestPractice: 'Deine Bestzeit beim Üben',
    watch: 'Ansehen',
    newDeal: 'Neue Partie',
    again: 'Noch einmal',
    playOn: 'Als Übung fortsetzen',
    playOnMeans:
      'Spielst du weiter, zählt die Partie in der Statistik als Übung, und die Analyse gibt es erst, wenn sie wieder endet.',
    frozen: 'In anderem Tab geöffnet',
    frozenMeans: 'Diese Partie ist jetzt in einem anderen Tab. Ihre Uhr läuft, bis sie dort endet.',
    ended: 'In anderem Tab beendet',
    endedMeans: 'Diese Partie ist vorbei. Du kannst hier eine neue spielen.',
    playHere: 'Hier spielen',
    paused: 'Pause',
    score: 'Punkte',
    more: 'Mehr',
    wonCoached: 'Mit Coach gewonnen',
    offBest: (seconds) => `${seconds}\u00a0s über deiner Bestzeit`,
  },
  missed: {
    grade: (grade) => `Für „${grade}“ fand sich nicht rechtzeitig eine Partie. Diese ist lösbar.`,
    proof: 'Diese Partie ließ sich nicht prüfen und ist vielleicht nicht lösbar.',
  },
  // A card comes with its article, in the accusative, and a pile with its preposition.
  mention: {
    card: (rank, suit) => {
      const [article, form] = ACCUSATIVES[rank] ?? ['die', rank];
      return `${article} ${suit}-${form}`;
    },
    pile: (name) => `${name.startsWith('Zelle') ? 'in' : 'auf'} ${name}`,
    game: (name, variant) => `${name} (${variant})`,
  },
  reasons: {
    wins: () => 'gewinnt die Partie',
    finishes: () => 'bringt alle übrigen Karten ins Ziel',
    'allows-finish': () => 'lässt nur noch das Abräumen übrig',
    'completes-run': () => 'vollendet eine Folge, die ins Ziel geht',
    spare: ({ card }) => `bringt ${card} ins Ziel, da die Karte entbehrlich ist`,
    home: ({ card }) => `bringt ${card} ins Ziel`,
    'turns-up': ({ card }) => `deckt ${card} auf`,
    joins: ({ count }) => `bildet eine Folge aus ${n(count)} Karten`,
    untangles: ({ card }) => `nimmt ${card} von einer unpassenden Karte`,
    'empties-column': () => 'leert eine Spalte',
    'empties-cell': () => 'leert eine Zelle',
    'clears-peak': () => 'räumt einen Gipfel ab',
    'lone-king': () => 'nimmt einen König, der keinen Partner braucht',
    outranked: ({ card, other }) => `nimmt ${card}, denn es gibt ${other} als höhere Karte`,
    'from-reserve': ({ card }) => `holt ${card} aus der Reserve`,
    frees: ({ card }) => `legt ${card} frei`,
    'frees-for-home': ({ card }) => `legt ${card} fürs Ziel frei`,
    'frees-run': ({ card }) => `legt ${card} samt den Karten darauf frei`,
    'uncovers-for': ({ card, other }) => `legt ${card} für ${other} frei`,
    digs: ({ card }) => `arbeitet sich an ${card} heran`,
    'digs-to-hidden': () => 'arbeitet sich an eine verdeckte Karte heran',
    'digs-to-empty': () => 'arbeitet auf eine leere Spalte hin',
    'column-for': ({ card }) => `leert eine Spalte für ${card}`,
    'cell-for': ({ card }) => `leert eine Zelle für ${card}`,
    'room-for-run': ({ card, count }) =>
      `schafft Platz, um ${card} als Folge aus ${n(count)} Karten zu bewegen`,
    'place-for': ({ card }) => `schafft einen Platz für ${card}`,
    'home-for': ({ card }) => `lässt ${card} ins Ziel folgen`,
    'fills-for-row': () => 'füllt eine Spalte, damit sich eine Reihe austeilen lässt',
    'readies-row': ({ card, other }) => `bringt mit der nächsten Reihe ${card} auf ${other}`,
    'shifts-stock': ({ card }) => `verschiebt den Talon und bringt so ${card} nach oben`,
    'before-buried': ({ card }) => `spielt ${card}, bevor der Talon die Karte begräbt`,
    'starts-chain': ({ count }) => `beginnt eine Kette aus ${n(count)} Karten`,
    'leads-to': ({ card }) => `bereitet ${card} vor`,
    'turns-to': ({ card }) => `zieht vom Talon, um ${card} zu erreichen`,
    'turns-for': ({ card, other }) => `holt ${card} aus dem Talon, für ${other}`,
    'turns-past': ({ card, other }) =>
      `zieht weiter bis an ${card}, denn ${other} zu nehmen würde den Talon verschieben`,
    saves: ({ card }) => `zieht vom Talon und hebt ${card} für später auf`,
    deals: ({ card }) => `teilt eine Reihe aus, die ${card} ins Spiel bringt`,
    'keeps-win': () => 'hält den Sieg in Reichweite',
  },
  coach: {
    seesHidden: {
      ranked: 'Der Coach sieht die verdeckten Karten, daher wird die Partie zur Übung.',
      practice: 'Der Coach sieht die verdeckten Karten, daher zählt die Zeit nicht als Rekord.',
      relaxed: 'Der Coach sieht die verdeckten Karten, daher gilt ein Sieg als mit Coach gewonnen.',
    },
    solves: {
      ranked: 'Der Coach löst die Partie für dich, daher wird sie zur Übung.',
      practice: 'Der Coach löst die Partie für dich, daher zählt die Zeit nicht als Rekord.',
      relaxed: 'Der Coach löst die Partie für dich, daher gilt ein Sieg als mit Coach gewonnen.',
    },
    move: (play) => `Coach: ${play}`,
    agree: 'Coach nutzen',
    close: 'Schließen',
    thinking: 'Denkt nach…',
    won: (moves) => `Noch zu gewinnen, in ${plural(moves, { one: '# Zug', other: '# Zügen' })}.`,
    turns: (turns) => `(${n(turns)}-mal)`,
    impossible: 'Diese Stellung ist nicht zu gewinnen.',
    unknown: 'Der Coach fand keinen Sieg, kann aber auch keinen ausschließen.',
    hopeless: 'Der Coach fand keinen Sieg, auch nicht von Anfang an.',
    show: 'Zeigen',
    playMove: 'Schritt',
    playOut: 'Lösen',
    stop: 'Stopp',
    thinkLonger: 'Länger suchen',
    rewind: 'Zurückspulen',
    rewound: (moves) =>
      `${plural(moves, { one: '# Zug', other: '# Züge' })} zurückgespult. Hier ist ein Sieg noch möglich.`,
    stuck: 'Keine Züge mehr.',
    stillRanked: 'Deine Partie wird weiter gewertet.',
    tryAgain: 'Erneut versuchen',
  },
  replay: {
    title: 'Aufzeichnung',
    loading: 'Aufzeichnung wird geladen…',
    missing: {
      'not-found':
        'Zu diesem Code gibt es weder in den Bestenlisten noch auf diesem Gerät einen Sieg. Prüfe den Link.',
      'day-open': 'Aufzeichnungen einer Tagespartie gibt es, sobald der Tag überall zu Ende ist.',
      removed: 'Dieser Sieg wurde aus den Bestenlisten entfernt.',
      broken: 'Diese Aufzeichnung enthält einen regelwidrigen Zug.',
    },
    verified: (time) => `Geprüft · ${time}`,
    notVerified: 'Nicht bestätigt',
    position: 'Stelle in der Partie',
    action: (step, total) => `Aktion ${n(step)} von ${n(total)}.`,
    play: 'Abspielen',
    pause: 'Pause',
    back: 'Zurück',
    forward: 'Vor',
    speed: (times) => `Tempo ${n(times)}×`,
    save: 'Als Datei speichern',
    race: 'Antreten',
    held: 'Dieser Sieg steht in keiner Bestenliste: Er wartet auf Freigabe.',
    needsServer: 'Für Aufzeichnungen anderer brauchst du eine Verbindung.',
  },
  // `earlierRun` and `coachsLine` are in the dative.
  race: {
    coachOffer:
      'Tritt in einer früheren Partie gegen den Coach an. Dabei spielt ein Computer im Tempo deiner Wahl, und nichts kommt in eine Bestenliste.',
    pace: (seconds) => `${n(seconds)} s/Zug`,
    coachAt: (seconds) => `Coach, ${n(seconds)} s/Zug`,
    coachsLine: (seconds) => `dem Coach (${n(seconds)} s pro Zug)`,

    title: 'Rennen',
    earlierSelf: 'Dein Lauf',
    earlierRun: 'deinem früheren Lauf',
    missing: 'Der gegnerische Lauf ließ sich nicht laden.',
    ahead: (name, time) => `Du warst ${time} vor ${name} im Ziel.`,
    behind: (name, time) => `Du warst ${time} nach ${name} im Ziel.`,
    level: (name) => `Du warst zeitgleich mit ${name} im Ziel.`,
    startsIn: (seconds) =>
      `Das Rennen beginnt in ${plural(seconds, { one: '# Sekunde', other: '# Sekunden' })}.`,
    go: 'Los!',
    coached: (name) => `Der Coach hat geholfen, daher zählt das Rennen mit ${name} nicht.`,
  },
  openDeal: {
    label: 'FreeCell-Nummer oder geteilter Link',
    button: 'Geben',
    means: `Die klassischen FreeCell-Partien reichen von 1 bis ${n(1_000_000)}. Sie zählen als Übung.`,
    wrong: `Dazu gibt es keine Partie. Gib eine ganze Zahl von 1 bis ${n(1_000_000)} ein oder füge einen vollständigen Link ein. Ein Kürzel wie #26ee39 ist nur der Anfang eines Codes: Teile die Partie, um ihren Link zu erhalten.`,
  },
  daily: {
    todaysTable: 'Heutige Bestenliste',

    playToday: 'Heutige Partie',
    daysWon: 'Tage mit Sieg',
    wonOn: (date) => `${date} gewonnen`,
    earlier: 'Voriger Monat',
    later: 'Nächster Monat',
    means:
      'Alle bekommen jeden Tag dieselbe Partie, und sie ist immer lösbar. Der Tag wechselt um Mitternacht deiner Zeit. Gewinne sie am selben Tag und ohne Coach, um deine Serie zu halten und in ihre Bestenliste zu kommen. Vergangene Tage kannst du für den Kalender nachspielen.',
    relaxedMeans:
      'Alle bekommen jeden Tag dieselbe Partie, und sie ist immer lösbar. Der Tag wechselt um Mitternacht deiner Zeit. Gewinne sie am selben Tag und ohne Coach, um deine Serie zu halten. Vergangene Tage kannst du für den Kalender nachspielen.',
    insecure: 'Die Tagespartie braucht eine sichere Verbindung. Öffne die Seite mit https.',
  },
  stats: {
    unranked: 'Übung und Tagespartie',
    deals: 'Partien',
    wins: 'Siege',
    streak: 'Tagesserie',
    longestStreak: 'Längste Serie',
    best: 'Bestzeit',
    median: 'Medianzeit',
    chart: (wins, fastest, slowest) =>
      `${plural(wins, { one: '# Siegzeit', other: '# Siegzeiten' })}, die neueste zuletzt: schnellste ${fastest}, langsamste ${slowest}.`,
    assisted: 'Mit Coach oder ohne Zeit',
    none: 'Hier erscheinen deine Partien.',
    outcomes: {
      'in-progress': 'Läuft',
      won: 'Gewonnen',
      'time-up': 'Zeit abgelaufen',
      left: 'Nicht beendet',
    },
    playOn: 'Weiterspielen',
    begun: 'Begonnene Partien',
    share: 'Siegquote',
    run: 'Siege in Folge',
    longestRun: 'Meiste Siege in Folge',
    fewestMoves: 'Wenigste Züge',
    dailyWins: 'Gewonnene Tagespartien',
    byGame: 'Nach Spiel',
    past: 'Frühere Partien',
    counting: 'Was gezählt wird',
    means: [
      'Eine Partie gilt ab deinem ersten Zug als begonnen. Jeder Versuch zählt.',
      'Siege in Folge enden nur, wenn eine begonnene Partie ohne Sieg vorbei ist. Die Serie zählt aufeinanderfolgende Tage, an denen du die Partie des Tages gewonnen hast, egal in welchem Spiel.',
      'Jeder Sieg zählt als Sieg. Einer mit Coach oder ein abgelehnter ergibt keinen Rekord, einer ohne Zeitmessung keine Zeit.',
      'Nur auf diesem Gerät gespeichert.',
    ],
  },
  form: {
    ownedRowsFollow: (name) =>
      `Alle deine Einträge als ${name} erhalten den neuen Namen. Er wird öffentlich.`,

    name: 'Name',
    country: 'Land',
    choose: 'Wählen…',
    save: 'Speichern',
    saved: 'Gespeichert',
    isPublic: 'Dein Name und Land werden öffentlich, mit jeder gewerteten Zeit und ihren Zügen.',
    problems: {
      short: 'Ein Name braucht mindestens 2 Zeichen.',
      storage: 'Der Speicher ist voll oder gesperrt, daher wurde das nicht gespeichert.',
      refused: 'Der Server hat deinen neuen Namen abgelehnt, also bleibt dieser.',
      banned: 'Der Server nimmt diesen Namen nicht an. Bitte wähle einen anderen.',
      blank: 'Dieser Name wäre unsichtbar.',
      long: 'Ein Name darf höchstens 20 Zeichen haben.',
      characters: 'Dieser Name enthält Zeichen, die die Bestenlisten nicht anzeigen können.',
      country: 'Wähle ein Land.',
    },
    nameHeld:
      'Der Name ist gespeichert und erscheint erst nach einer Freigabe in den Bestenlisten.',
    someoneElse: 'Jetzt spielt jemand anderes',
    ownerStays: (name) =>
      `Frühere Siege bleiben bei ${name}. Wer diesen Namen auf diesem Gerät angibt, spielt wieder als diese Person, samt ihrem Wiederherstellungs\u00adcode.`,
    ownerReturns: (owner, name) =>
      `Du spielst dann wieder als ${owner}. Frühere Siege bleiben bei ${name}.`,
  },
  timing: { server: 'Serverzeit', device: 'Gerätezeit' },
  wins: {
    dayPlace: (place) => `Platz ${place} an jenem Tag`,
    offDaysBest: (seconds) => `${seconds}\u00a0s über deiner Bestzeit jenes Tages`,
    withdrawn: 'Entfernt',
    withdrawnMeans:
      'Er steht in keiner Bestenliste, da die Zeiten dieser Person entfernt wurden. Mit einem Namen wird er gewertet.',

    states: {
      waiting: 'Wartet',
      'needs-name': 'Name fehlt',
      ranked: 'Gewertet',
      held: 'Freigabe offen',
      refused: 'Abgelehnt',
    },
    waitingMeans: 'Der Sieg wird gesendet, sobald der Server erreichbar ist.',
    needsNameMeans: 'Geprüft. Gib einen Namen an, um in die Bestenlisten zu kommen.',
    heldMeans:
      'Geprüft und gespeichert. In die Bestenlisten kommt der Sieg erst nach einer Freigabe.',
    heldNeedsName:
      'Geprüft und gespeichert. Gib einen Namen an. In die Bestenlisten kommt der Sieg dann nach einer Freigabe.',
    underOldName: 'vorerst unter dem früheren Namen',
    renameHeld: (name) =>
      `Der neue Name wartet auf Freigabe. Bis dahin steht der Sieg unter ${name}.`,
    worldPlace: (place) => `Platz ${place} weltweit`,
    // Some countries would need an article after "in".
    countryPlace: (place, country) => `Platz ${place} (${country})`,
    none: 'Hier erscheinen deine gewerteten Siege.',
    noneWaiting: 'Es gibt nichts zu senden',
    atRisk:
      'Der Speicher ist voll oder gesperrt, daher ist ein Sieg nicht gesichert. Lass die Seite offen, bis er gesendet ist.',
    damaged: (number) =>
      plural(number, {
        one: '# gespeicherte Partie war nicht lesbar.',
        other: '# gespeicherte Partien waren nicht lesbar.',
      }),
    renaming: 'Die Bestenlisten zeigen die Änderung, sobald der Server erreichbar ist.',
    takenOff: 'Nicht mehr in den Bestenlisten',
    disputed:
      'Dieses Gerät hält den Sieg für gültig. Er bleibt gespeichert und wird erneut gesendet.',
    asOf: (places, when) => `${places}, Stand: ${when}`,
    whenSent: (places) => `Beim Senden des Siegs hatte dieser Name ${places}`,
    outrun: (seconds) => `${seconds}\u00a0s hinter einem anderen Sieg unter diesem Namen`,
    toRetry: (number) =>
      plural(number, {
        one: '# abgelehnter Sieg wird erneut gesendet',
        other: '# abgelehnte Siege werden erneut gesendet',
      }),
    otherProblem: (code) => `Der Server hat diesen Sieg nicht angenommen (${code}).`,
    putUnder: (name) => `Unter ${name} eintragen`,
  },
  problems: {
    'day-closed': 'Die Bestenliste jenes Tages war schon geschlossen.',
    'rate-limited':
      'Heute gab es zu viele Änderungen. Diese ist gespeichert und wird später gesendet.',
    'bad-request': 'Der Server konnte diesen Sieg nicht lesen.',
    'bad-ticket':
      'Der Server erkennt diese Partie nicht. Der Sieg bleibt gespeichert und wird erneut gesendet.',
    'deal-already-won': 'Diese Partie wurde schon mit anderen Zügen gewonnen.',
    removed: 'Der Betreiber hat diesen Sieg oder diesen Namen aus den Bestenlisten entfernt.',
    'too-large': 'Die Partie hat zu viele Aktionen.',
    'illegal-move': 'Der Server hat einen regelwidrigen Zug gefunden.',
    'not-won': 'Der Server hat eine Karte gefunden, die noch im Spiel ist.',
    'too-long': 'Die Partie dauerte über 60 Minuten.',
    'too-fast': 'Die Züge kamen schneller, als ein Mensch sie machen kann.',
    'clock-mismatch': 'Die Uhr der Partie stimmt nicht mit der des Servers überein.',
  },
  list: {
    more: 'Mehr anzeigen',
    loading: 'Wird geladen…',
  },
  leaderboard: {
    periods: {
      week: 'Woche',
      all: 'Gesamt',
      today: 'Heute',
      'last-week': 'Vorwoche',
    },
    weekMeans: (first, last) =>
      `Siege vom ${first} bis ${last} (UTC). Die Woche beginnt am Montag.`,
    dayMeans: (date) =>
      `Die Tagespartie vom ${date} dürfen alle vorher studieren und mehrmals versuchen. Die beste Zeit zählt.`,
    pastDayMeans: (date) => `Die Tagespartie vom ${date} ist vorbei und zählt jetzt als Übung.`,
    playDay: 'Spielen',
    allTimeSeen: (age) => `Dies ist die Gesamtliste, ${age} geladen.`,

    world: 'Welt',
    other: 'Land…',
    anyCountry: 'Anderes Land',
    serverTimedOnly: 'Nur Serverzeiten',
    place: 'Platz',
    player: 'Name',
    time: 'Zeit',
    you: 'Du',
    players: (total) => `${n(total)} Spieler`,
    watch: (time) => `${time}: diesen Sieg ansehen`,
    loading: 'Bestenliste wird geladen…',
    empty: 'Noch keine Zeiten. Der erste Sieg holt Platz 1.',
    emptyForGood: 'Es wurden keine Zeiten erzielt.',
    pruned: 'Diese Bestenliste wird nicht mehr aufbewahrt.',
    doubted: 'Freigabe offen',
    lastSeen: (age) => `Diese Liste wurde ${age} geladen.`,
    retry: 'Erneut versuchen',
    timingMeans: [
      'Serverzeit: online gespielt, und die Uhr des Servers bestätigt die Zeit.',
      'Gerätezeit: meist offline gespielt. Jeder Zug wurde geprüft, aber die Zeit ist eine Angabe des Geräts.',
    ],
  },
  contest: {
    took: {
      week: (place, total) => `Platz ${place} von ${total} in dieser Woche.`,
      day: (place, total) => `Platz ${place} von ${total} in dieser Partie.`,
    },
    stands: {
      week: (place, total) =>
        `Ein schnellerer Sieg unter deinem Namen hält diese Woche Platz ${place} von ${total}.`,
      day: (place, total) =>
        `Ein schnellerer Sieg unter deinem Namen hält in dieser Partie Platz ${place} von ${total}.`,
    },
    place: (place) => `Platz ${place}`,
    needs: (seconds, place) => `${seconds}\u00a0s schneller wäre Platz ${place}.`,
    noStreak: 'Der Sieg steht in deinem Kalender, verlängert aber keine Serie.',
    withCoach: 'Mit Coach',
    share: 'Ergebnis teilen',
    message: (game, day, facts) => `Ich habe die Tagespartie ${game} vom ${day} gewonnen. ${facts}`,
  },
  owner: {
    merges: (name) =>
      `Wer von einem anderen Gerät dazukommt, wird mit ${name} zusammengeführt. Beide teilen dann alle Siege, unter dem Namen vom anderen Gerät.`,
    showCode: 'Wiederherstellungs\u00adcode zeigen',
    codeMeans:
      'Gib ihn auf einem anderen Gerät ein, um dort als du selbst zu spielen. Halte ihn geheim: Wer ihn hat, kann dich umbenennen oder deine Zeiten entfernen. Geht er verloren, kann ihn niemand ersetzen.',
    enterCode: 'Wiederherstellungs\u00adcode eingeben',
    code: 'Dein Code',
    useCode: 'Verwenden',
    notACode: 'Ein Wiederherstellungs\u00adcode hat 32 Zeichen aus 0–9 und A–F.',
    unknownCode:
      'Niemand hat diesen Code. Prüfe ihn, und auch, ob das andere Gerät seither online war.',
    recovered: (name) => `Du spielst jetzt als ${name}.`,
    takeOff: 'Meine Zeiten aus den Listen entfernen',
    takeOffMeans: (name) =>
      `Alle deine Siege als ${name}, von jedem Gerät, verschwinden aus allen Bestenlisten. Dein Name wird gelöscht, und dein Wiederherstellungs\u00adcode gilt nicht mehr. Die Siege bleiben auf diesem Gerät.`,
    confirmTakeOff: 'Ja, entfernen',
  },
  report: {
    title: (name) => `${name} melden`,
    reasons: { time: 'Die Zeit wirkt gefälscht', name: 'Der Name ist anstößig' },
    means: 'Der Betreiber der Seite sieht es sich an. Über dich wird nichts gespeichert.',
    sending: 'Wird gesendet…',
    sent: 'Gemeldet, danke. Der Sieg bleibt stehen, bis der Betreiber entscheidet.',
    'not-found': 'Der Server hat diesen Sieg nicht mehr.',
    notSent: 'Die Meldung wurde nicht gesendet.',
    cancel: 'Abbrechen',
    close: 'Schließen',
  },
  friends: {
    title: 'Freunde',
    follow: 'Folgen',
    unfollow: 'Entfolgen',
    full: (most) => `Du kannst höchstens ${n(most)} Personen folgen.`,
    following: (number) => `Du folgst ${plural(number, { one: '# Person', other: '# Personen' })}`,
    none: 'Du folgst noch niemandem.',
    means:
      'Folge anderen über ihren Eintrag in einer Bestenliste oder über ihren Link. Deine Freundesliste bleibt auf diesem Gerät. Drücke auf eine Zeit, um den Sieg anzusehen und dagegen anzutreten.',
    followMeans:
      'Folge dieser Person, um eure Zeiten zu vergleichen und gegen ihre Siege anzutreten. Sie erfährt nichts davon.',
    ownLink: 'Das ist dein eigener Link. Schicke ihn Freunden, damit sie dir folgen können.',
    held: 'Der Name dieser Person wird noch geprüft. Versuche den Link später noch einmal.',
    unknown: 'Dieser Link gehört niemandem. Vielleicht hat die Person ihre Zeiten entfernt.',
    table: 'Zeiten der Freunde',
    shareLink: 'Meinen Link teilen',
    link: 'Dein Link',
    invitation: 'Folge meinen Zeiten und tritt gegen mich an.',
  },
  language: {
    label: 'Sprache',
    auto: 'Automatisch',
    modelWritten: 'Die Übersetzungen stammen von einem KI-Modell.',
    needsConnection: (name) =>
      `${name} braucht eine Verbindung. Die App wechselt, sobald eine besteht.`,
    needsUpdate: (name) => `${name} braucht die neue Version und eine Verbindung.`,
  },
  settings: {
    look: 'Aussehen',
    play: 'Spiel',
    counters: 'Uhr und Zähler',
    choices: { theme: 'Design', back: 'Kartenrücken', table: 'Tisch' },
    options: {
      auto: 'Auto',
      light: 'Hell',
      dark: 'Dunkel',
      lacquer: 'Lack',
      indigo: 'Indigo',
      jade: 'Jade',
      elephant: 'Elefant',
      porcelain: 'Por\u00adzellan',
      felt: 'Filz',
      silk: 'Seide',
      teak: 'Teak',
      river: 'Fluss',
      contrast: 'Hoher Kontrast',
    },
    switches: {
      largePrint: ['Großdruck', 'Große Werte und Symbole auf jeder Karte.'],
      dimBlocked: ['Blockierte abdunkeln', 'In Spider sind unbewegliche Karten grau.'],
      fourColours: [
        'Vierfarbiges Blatt',
        'Warme Farben gehören weiter auf kalte, kalte auf warme.',
      ],
      leftHanded: ['Für Linkshänder', 'Talon und „Zurück“ liegen links.'],
      hideClock: ['Uhr ausblenden', 'Sie läuft trotzdem.'],
      relaxedClock: ['Uhr bei „Entspannt“', 'Sie läuft nur, während du spielst.'],
      showMoves: ['Zugzähler', '„Zurück“ zieht einen Zug ab.'],
      showScore: ['Klassische Punkte', 'In den Spielen, die welche haben.'],
      autoHome: ['Sichere Karten ins Ziel', 'Entbehrliche Karten gehen von selbst.'],
      tapToChoose: [
        'Tippen zum Wählen',
        'Einmal tippen nimmt eine Karte auf, noch einmal legt sie ab.',
      ],
      letterKeys: ['Buchstabentasten', 'U, H, D, A und N dienen als Kürzel.'],
      sound: ['Ton', 'Leises Klopfen und Klingen.'],
      vibration: ['Vibration', 'Auf Geräten, die das können.'],
    },
  },
  transfer: {
    title: 'Zum Mitnehmen',
    means:
      'Eine Datei bringt deine Siege, Statistik, Einstellungen und Freunde auf ein anderes Gerät oder vom Browser in die installierte App. Laufende Partien bleiben hier.',
    warning:
      'Gib sie nicht weiter: Sie enthält deinen Schlüssel. Wer sie hat, kann dich umbenennen oder deine Zeiten entfernen.',
    save: 'Als Datei speichern',
    open: 'Aus Datei hinzufügen',
    working: 'Einen Moment…',
    pressAgain: 'Die Datei ist fertig. Drücke noch einmal, um sie zu speichern.',
    saved: (file) => `Deine Datei heißt ${file}.`,
    leftOut: (number) =>
      plural(number, {
        one: '# beschädigter Datensatz wurde ausgelassen.',
        other: '# beschädigte Datensätze wurden ausgelassen.',
      }),
    added: {
      wins: (number) =>
        `${plural(number, { one: '# Sieg', other: '# Siege' })} zu „Meine Siege“ hinzugefügt.`,
      deals: (number) =>
        `${plural(number, { one: '# Partie', other: '# Partien' })} zur Statistik hinzugefügt.`,
      friends: (number) =>
        `${plural(number, { one: '# Freund', other: '# Freunde' })} hinzugefügt.`,
      updated: (number) =>
        `${plural(number, { one: '# Datensatz', other: '# Datensätze' })} aktualisiert.`,
      settings: (number) =>
        `${plural(number, { one: '# Einstellung', other: '# Einstellungen' })} geändert.`,
      nothing: 'Es kam nichts Neues hinzu.',
      settingsKept: 'Was du auf diesem Gerät eingestellt hast, bleibt erhalten.',
      friendsLeftOut: (number) =>
        `Für ${plural(number, { one: '# Freund', other: '# Freunde' })} war in deiner Liste kein Platz.`,
    },
    problems: {
      empty: 'Diese Datei ist leer.',
      foreign: 'Diese Datei stammt nicht von Solitaire TH.',
      newer:
        'Diese Datei stammt aus einer neueren Version. Aktualisiere die App und versuche es erneut.',
      cut: 'Diese Datei ist unvollständig. Speichere oder sende sie noch einmal.',
      damaged: 'Diese Datei ist beschädigt. Speichere oder sende sie noch einmal.',
      encoding:
        'Diese Datei wurde in einer anderen Kodierung neu gespeichert. Nimm das Original oder speichere sie als UTF-8.',
      altered:
        'In dieser Datei wurde Text ergänzt oder geändert, etwa durch eine E-Mail. Sende das Original als Anhang.',
      unreadable:
        'Diese Datei war nicht lesbar. Kopiere sie auf dieses Gerät und versuche es erneut.',
      'too-much': 'Auf diesem Gerät ist zu viel für eine Datei.',
    },
    tooLarge: (megabytes) => `Diese Datei ist zu groß. Die Grenze liegt bei ${n(megabytes)} MB.`,
    unchanged: 'Es wurde nichts geändert.',
  },
  notFound: {
    title: 'Nicht gefunden',
    day: 'Für dieses Datum gibt es keine Tagespartie. Sie reichen vom 1. Januar 2026 bis heute.',
    page: 'Unter dieser Adresse gibt es nichts. Prüfe den Link oder beginne im Menü.',
    deal: 'Dieser Link führt zu keiner Partie. Ein Code hat 32 Zeichen aus 0–9 und a–f oder ist, in FreeCell, eine Nummer von ms-1 bis ms-1000000.',
  },
  balance: {
    title: 'Saldo',
    firstTry: 'Für den Saldo zählt nur dein erster Versuch mit diesen Karten.',
    reset: 'Saldo zurücksetzen',
    resetMeans:
      'Der Saldo dieses Spiels geht unwiderruflich auf 0 zurück. Deine übrige Statistik bleibt.',
    confirmReset: 'Ja, zurücksetzen',
  },
  rules: {
    goal: {
      foundations: (count) => `Baue ${n(count)} Zielstapel nach Farben auf, vom Ass bis zum König.`,
      round: (count) => `Baue ${n(count)} Zielstapel nach Farben auf, bis jeder alle 13 Werte hat.`,
      runs: (count) =>
        `Bilde ${n(count)} Folgen vom König bis zum Ass, jede in einer Farbe. Eine fertige Folge geht von selbst ins Ziel, sobald nichts auf ihr liegt, eine einzelne Karte nie.`,
      clear: 'Räume alle ausgelegten Karten ab.',
      aces: 'Wirf alle Karten bis auf die vier Asse ab, auch die des Talons.',
    },
    deck: (cards) => `Gespielt wird mit ${n(cards)} Karten.`,
    onlySuits: (suits) => `Es gibt nur ${list(suits)}.`,
    columns: (count, cards) =>
      `Zu Beginn liegen ${n(count)} Spalten mit je ${plural(cards, { one: 'einer Karte', other: '# Karten' })} aus.`,
    unevenColumns: (count, heights) =>
      `Zu Beginn liegen ${n(count)} Spalten mit ${list(heights)} Karten aus.`,
    rows: (lengths) => `Zu Beginn liegen überlappende Reihen mit ${list(lengths)} Karten aus.`,
    faceUp: 'Sie liegen alle offen.',
    topFaceUp: 'Nur die oberste Karte jeder Spalte liegt offen.',
    faceDown: (counts) => `Von links nach rechts sind ${list(counts)} Karten verdeckt.`,
    coveredAreDown: 'Bedeckte Karten liegen verdeckt.',
    turnsUp: 'Eine verdeckte Karte wird aufgedeckt, sobald nichts mehr auf ihr liegt.',
    buriesKings: 'Könige kommen unter die anderen Karten ihrer Spalte.',
    startsHome: {
      aces: 'Die Asse liegen von Anfang an auf den Zielstapeln.',
      'dealt-card':
        'Eine Karte wird auf einen Zielstapel gegeben, und die anderen müssen mit demselben Wert beginnen.',
    },
    startsWaste: {
      'dealt-card': 'Eine weitere Karte eröffnet die Ablage.',
      'ace-of-spades': 'Das Pik-Ass eröffnet die Ablage.',
    },
    reserve: (cards) =>
      `Die Reserve hat ${n(cards)} Karten. Ihre oberste ist spielbar und füllt eine leere Spalte sofort. Erst wenn die Reserve aufgebraucht ist, kann eine Spalte leer sein.`,
    cells: (count) => `Es gibt ${n(count)} Zellen, und jede fasst eine beliebige Karte.`,
    fillsCells: (count) => `Davon sind zu Beginn ${n(count)} belegt.`,
    builds: {
      alternating:
        'In den Spalten legst du Wert für Wert absteigend an, Rot und Schwarz im Wechsel.',
      'in-suit':
        'In den Spalten legst du Wert für Wert absteigend an, in derselben Farbe, etwa Herz auf Herz.',
      'any-suit': 'In den Spalten legst du Wert für Wert absteigend an, egal in welcher Farbe.',
    },
    wraps:
      'Die Werte laufen im Kreis: In einer Spalte passt ein König auf ein Ass, im Ziel ein Ass auf einen König.',
    moves: {
      'one-card': 'Karten werden einzeln bewegt.',
      run: 'So geordnete Karten sind eine Folge und lassen sich zusammen bewegen.',
      'run-in-suit': 'Nur eine Folge in einer Farbe lässt sich zusammen bewegen.',
      'any-face-up':
        'Jede offene Karte lässt sich bewegen. Sie nimmt alle Karten auf ihr mit, egal in welcher Reihenfolge.',
    },
    roomInCells:
      'Eine Folge lässt sich bewegen, wenn sie höchstens eine Karte mehr hat, als Zellen frei sind.',
    roomAlone: 'Ist keine Spalte leer, lässt sich nur eine Karte bewegen.',
    roomInColumns:
      'Jede leere Spalte verdoppelt die Folge, die ein Zug mitnehmen kann, außer sie ist selbst das Ziel des Zugs.',
    emptyColumn: {
      anything: 'In eine leere Spalte darf jede Karte.',
      king: 'In eine leere Spalte darf nur ein König.',
      nothing: 'Eine leere Spalte bleibt leer.',
    },
    home: {
      'cards-stay': 'Eine Karte im Ziel bleibt dort.',
      'cards-come-back': 'Eine Karte darf vom Zielstapel zurück.',
    },
    free: 'Eine Karte ist frei, sobald nichts mehr auf ihr liegt.',
    takes: {
      neighbour:
        'Tippe auf eine freie Karte, die um eins höher oder niedriger ist als die oberste der Ablage, egal in welcher Farbe. Sie liegt dann selbst oben.',
      thirteen:
        'Nimm Paare freier Karten, die zusammen 13 ergeben. Das Ass zählt 1, der Bube 11, die Dame 12. Ein König geht allein.',
      outranked:
        'Wirf die oberste Karte einer Spalte ab, wenn eine höhere ihrer Farbe oben auf einer anderen Spalte liegt. Das Ass ist am höchsten. Eine oberste Karte darf auch in eine leere Spalte.',
    },
    kingMeetsAce: 'König und Ass sind Nachbarn.',
    kingEnds:
      'König und Ass sind keine Nachbarn: Auf einen König passt nur eine Dame, auf ein Ass nur eine Zwei.',
    pairTaps:
      'Hat eine Karte nur einen Partner, genügt einmal Tippen. Sonst tippe auf beide Karten oder ziehe eine auf die andere.',
    stock: {
      none: 'Es gibt keinen Talon.',
      size: (cards) => `Der Talon hat ${n(cards)} Karten.`,
      turns: (cards) =>
        `Vom Talon ziehst du jeweils ${plural(cards, { one: 'eine Karte', other: '# Karten' })} auf die Ablage.`,
      wasteIsFree: 'Die oberste Karte der Ablage ist spielbar.',
      draws:
        'Auch die obersten Karten von Talon und Ablage sind frei. „Ziehen“ legt die oberste Karte des Talons auf die Ablage.',
      always:
        'Der Talon teilt auf jede Spalte eine Karte aus, auch auf eine leere, solange seine Karten reichen.',
      'if-no-column-is-empty':
        'Der Talon teilt auf jede Spalte eine Karte aus, aber nur, wenn keine leer ist.',
      once: 'Du gehst den Talon einmal durch.',
      passes: (passes) => `Du darfst den Talon ${n(passes)}-mal durchgehen.`,
      endless: 'Du darfst den Talon beliebig oft durchgehen.',
    },
    finish: {
      inOrder:
        '„Abräumen“ erscheint, sobald in den Spalten keine Karte mehr verdeckt ist oder auf einer niedrigeren liegt.',
      inRuns: '„Abräumen“ erscheint, sobald jede Spalte eine einzige offene Folge ist.',
      fromStart: 'Dabei gilt der Startwert der Zielstapel als der niedrigste.',
      noStock: 'Auch der Talon muss leer sein.',
      noWaste: 'Auch Talon und Ablage müssen leer sein.',
      noReserve: 'Dasselbe gilt für die Reserve.',
    },
    score: {
      standard:
        'Punkte: 10 für eine Karte ins Ziel, 5 für eine aufgedeckte und −15 für eine zurückgeholte.',
      vegas:
        'Punkte: −52 beim Geben und 5 für jede Karte im Ziel. Hast du einen Zug gemacht, gehen die Punkte in den Saldo dieses Spiels ein, sobald du gewinnst oder die Partie aufgibst. Eine Partie zählt einmal, egal wie oft du sie neu beginnst oder wiederholst. Der Saldo ist kein Geld, nur ein Punktestand, und lässt sich in der Statistik zurücksetzen.',
      spider:
        'Punkte: Du beginnst mit 500, verlierst 1 pro Zug und erhältst 100 für jede fertige Folge.',
      tripeaks:
        'Punkte: Die Karten einer Kette bringen 1, 2, 3 und so weiter. Ein Gipfel bringt 15, der letzte 30, und der Talon kostet 5.',
      golf: 'Punkte: Es zählen die Karten, die in den Spalten bleiben, wenig ist also gut. Ein Sieg bringt −1 für jede Karte, die noch im Talon liegt.',
    },
    fromWaste: 'Eine Karte von der Ablage in eine Spalte bringt 5.',
    turnOver: 'Die Ablage zu wenden kostet 100.',
    lateTurnOver: 'Die Ablage zu wenden kostet ab dem dritten Mal 20.',
    tips: {
      digDeep: 'Tipp: Baue zuerst die Spalte mit den meisten verdeckten Karten ab.',
      keepKing: 'Tipp: Leere eine Spalte nur, wenn du einen König dafür hast.',
      inSuit: 'Tipp: Lege in derselben Farbe an, wann immer es geht.',
      guardColumn: 'Tipp: Hüte eine leere Spalte. Sie ist dein Platz zum Umsortieren.',
      tidyFirst: 'Tipp: Ordne die Spalten vor dem Austeilen, denn die neue Reihe bedeckt sie alle.',
      freeCells:
        'Tipp: Halte die Zellen frei. Jede Karte darin verkürzt die Folgen, die du bewegen kannst.',
      layoutPairs:
        'Tipp: Nimm lieber ein Paar aus der Pyramide selbst, und lass für jede Karte nahe der Spitze einen Partner übrig.',
      longChain:
        'Tipp: Suche die längste Kette, und nimm von zwei gleichen Karten die, die mehr freilegt.',
      saveQueens: 'Tipp: Hebe Damen für die Könige auf und Zweien für die Asse.',
      turnUpFirst:
        'Tipp: Decke zuerst die verdeckten Karten auf, und bringe keine Karte ins Ziel, die du noch zum Anlegen brauchen könntest.',
      emptyEarly:
        'Tipp: Leere früh eine Spalte und halte sie für Karten frei, die sonst in der Ablage begraben würden.',
    },
  },
  help: {
    licences: 'Lizenzen Dritter',
    otherRules: 'Regeln der anderen Spiele',
    sections: [
      {
        title: 'Finger und Maus',
        points: [
          'Tippe oder klicke auf eine Karte, und sie geht mit den Karten darauf an ihren besten Platz. Tippe dort noch einmal auf sie, um die nächste Spalte zu probieren. Doppeltes Tippen zählt einmal.',
          'Ziehe eine Karte, um den Platz selbst zu wählen. Der Stapel, der sie aufnehmen würde, leuchtet auf.',
          'Tippe auf den Talon, um Karten zu ziehen oder auszuteilen.',
          'Halte eine enge Spalte gedrückt, um sie aufzufächern. Gleite zu einer Karte und lass los, um sie zu spielen. Lässt du los, ohne zu gleiten, bleibt alles liegen.',
          'Ein Rechtsklick auf den Tisch bringt alle Karten ins Ziel, die gefahrlos dorthin können.',
          'Fällt dir das Ziehen schwer, schalte in den Einstellungen „Tippen zum Wählen“ ein.',
          'Sind die Karten schwer zu lesen, schalte in den Einstellungen „Großdruck“ ein und probiere den Tisch „Hoher Kontrast“.',
        ],
      },
      {
        title: 'Tasten und Uhr',
        points: [
          '„Zurück“ nimmt je eine Aktion zurück, bis zum Anfang, und „Vor“ spielt sie wieder. „Von vorn“ nimmt alles zurück.',
          '„Tipp“ markiert einen nützlichen Zug und zeigt, wohin er geht. Tippe auf die markierte Karte, um ihn zu spielen, oder noch einmal auf „Tipp“ für den nächsten Vorschlag. Braucht es mehrere Züge, führt er dich hindurch. Er kennt nur Karten, die du gesehen hast, daher bleibt die Partie gewertet.',
          '„Abräumen“ bringt alle Karten ins Ziel und stoppt sofort die Uhr. Wann es erscheint, steht in den Regeln des Spiels.',
          'In den Einstellungen kannst du einen Zugzähler und klassische Punkte einblenden. „Zurück“ setzt beide zurück, doch bei einem Sieg zählen auch die zurückgenommenen Züge.',
          '„Neu“ gibt neue Karten. Hast du schon gezogen, musst du zweimal drücken. Eine Partie zu verlassen ist keine Niederlage.',
          'Schalte im Menü „Entspannt“ ein, um ohne Zeitlimit, mit Pause und ohne Uhr zu spielen. Solche Partien werden nie gewertet. Eine laufende Partie bleibt, wie sie gegeben wurde, und wartet im Menü.',
        ],
      },
      {
        title: 'Bestzeiten',
        isAboutRanking: true,
        points: [
          'Die Uhr startet mit dem Geben und hält nie an, auch nicht bei geschlossener App. Eine Partie hat 60 Minuten.',
          'Jedes Spiel hat Bestenlisten für diese Woche, die Vorwoche und die gesamte Zeit: weltweit, je Land und für deine Freunde. Jede Person erscheint einmal, mit ihrem schnellsten Sieg.',
          'Niemand kann dir deinen Eintrag nehmen, auch nicht mit demselben Namen. Unter „Meine Siege“ findest du den Code für ein anderes Gerät und kannst deine Zeiten entfernen.',
          'Bevor der Server eine Zeit wertet, gibt er deine Karten noch einmal und prüft jeden Zug und die Uhr.',
          'Sobald im Menü „Offline bereit“ steht, kannst du ohne Verbindung gewertet spielen. Siege warten unter „Meine Siege“ und werden gesendet, wenn du wieder online bist.',
          'Ein Sieg, den der Server verfolgt hat, hat eine Serverzeit, ein offline erspielter eine Gerätezeit.',
          'Ein Sieg mit unwahrscheinlicher Zeit oder unpassendem Namen bleibt gespeichert, kommt aber vielleicht erst nach einer Freigabe in die Bestenliste. Wirkt ein fremder Eintrag falsch, melde ihn mit dem ! daneben.',
          'Eine geteilte Partie oder ein zweiter Versuch ist Übung und kommt in keine Bestenliste.',
        ],
      },
      {
        title: 'Coach, Aufzeichnungen und Tagespartien',
        points: [
          'Nicht jede Partie geht auf. Wähle im Menü „Lösbar“, „Leicht“ oder „Schwer“, dann springt „Neu“ zu einer, die aufgeht. Sie wird trotzdem gewertet.',
          'In einer leichten Partie kommst du mit naheliegenden Zügen weit. In einer schweren gehen sie bald aus, und du musst planen oder Züge zurücknehmen.',
          'Der Coach sagt, ob du noch gewinnen kannst, zeigt und begründet jeden Schritt und spult dorthin zurück, wo es noch ging. Er sieht verdeckte Karten, daher wird die Partie zur Übung.',
          'Die Analyse einer beendeten Partie öffnest du über ihr Ergebnis, „Meine Siege“ oder „Letzte Partien“. Sie zeigt, ob die Partie lösbar war, welcher Zug den Sieg gekostet hat, deine Pausen und den Weg des Coachs. Öffne eine Stelle, um sie anzusehen oder von dort als Übung weiterzuspielen.',
          'Drücke in einer Bestenliste auf eine Zeit, um den Sieg anzusehen und dann mit denselben Karten dagegen anzutreten.',
          'Die Tagespartie ist für alle gleich und immer lösbar. Sie hat eine eigene Bestenliste, in der dein bester Versuch zählt.',
        ],
      },
      {
        title: 'Tastatur',
        points: [
          'Die Buchstabentasten funktionieren in jeder Tastaturbelegung und lassen sich in den Einstellungen abschalten.',
        ],
        keys: [
          ['Tab', 'Auf den Tisch und wieder herunter'],
          ['← →', 'Stapel wählen'],
          ['↑ ↓', 'Tiefe in der Spalte wählen oder Reihe wechseln'],
          ['Enter, Leertaste', 'Zug wie beim Tippen, oder vom Talon ziehen'],
          ['Umsch+Enter', 'Karten aufnehmen; Pfeile und Enter legen sie ab, Esc bricht ab'],
          ['U, Strg+Z', 'Zurück'],
          ['Strg+Y, Umsch+Strg+Z', 'Vor'],
          ['H', 'Tipp'],
          ['D', 'Vom Talon ziehen'],
          ['A', 'Abräumen'],
          ['N', 'Neu geben'],
        ],
      },
    ],
  },
  review: {
    title: 'Analyse',
    /** Each goes on from "Du hast…". */
    did: {
      stock: 'vom Talon gezogen',
      row: 'eine Reihe ausgeteilt',
      finish: '„Abräumen“ gedrückt',
      undo: 'einen Zug zurückgenommen',
      move: (cards, to) => `${cards} ${to} gelegt`,
      home: (card) => `${card} ins Ziel gebracht`,
      take: (cards) => `${list(cards)} genommen`,
    },
    /** Each starts with its verb, so the subject must come directly before it. */
    does: {
      stock: 'zieht vom Talon',
      row: 'teilt eine Reihe aus',
      finish: 'drückt „Abräumen“',
      undo: 'nimmt einen Zug zurück',
      move: (cards, to) => `legt ${cards} ${to}`,
      home: (card) => `bringt ${card} ins Ziel`,
      take: (cards) => `nimmt ${list(cards)}`,
    },
    wonIn: (time) => `Sieg in ${time}`,
    watch: 'Partie ansehen',
    seesAll:
      'Anders als du sieht der Computer die verdeckten Karten. Ein Zug, der den Sieg gekostet hat, war vielleicht trotzdem die beste Vermutung.',
    thinking: 'Der Computer rechnet…',
    unavailable: 'Die Berechnung ließ sich nicht laden.',
    deal: {
      won: 'Diese Partie war lösbar.',
      impossible: 'Diese Partie war nicht lösbar, egal mit welchen Zügen.',
      unknown: 'Der Computer kann nicht sagen, ob diese Partie lösbar war.',
    },
    yourGame: 'Deine Partie',
    attempt: (number) => `Versuch ${n(number)}`,
    losingMove: (move, play) => `Zug ${n(move)} hat den Sieg gekostet: Du hast ${play}.`,
    winnableAfter: (move) =>
      move > 0
        ? `Nach Zug ${n(move)} war ein Sieg noch möglich.`
        : 'Zu Beginn war ein Sieg möglich.',
    winnableAtEnd: (moves) =>
      `Als du nach Zug ${n(moves)} aufgehört hast, war ein Sieg noch möglich.`,
    cannotTellAfter: 'Danach kann der Computer es nicht sagen.',
    cannotTellWhich: 'Der Computer kann nicht sagen, ob ein Zug den Sieg gekostet hat und welcher.',
    cannotTellBetween: (first, last) =>
      `Einer der Züge ${n(first)} bis ${n(last)} hat den Sieg gekostet. Welcher, kann der Computer nicht sagen.`,
    lostBy: (move) => `Nach Zug ${n(move)} war kein Sieg mehr möglich.`,
    keptInstead: (play) => `Der Coach hätte den Sieg gewahrt: Er ${play}.`,
    keptFrom: (moves, play) =>
      `Der Coach gewinnt von dort in ${plural(moves, { one: '# Zug', other: '# Zügen' })}. Sein erster Zug: Er ${play}.`,
    withReason: (play, reason) => `${play}. Das ${reason}`,
    restarted: (moves) =>
      `Nach ${plural(moves, { one: '# Zug', other: '# Zügen' })} hast du von vorn begonnen.`,
    tookBack: (moves) =>
      `Dann hast du ${plural(moves, { one: '# Zug', other: '# Züge' })} zurückgenommen.`,
    winnableAgain: 'So war am Ende wieder ein Sieg möglich.',
    pauses: 'Längste Pausen',
    pause: (length, clock, play) => `Bei ${clock} hast du ${length} gewartet und dann ${play}.`,
    lastPause: (length, clock) => `Bei ${clock} hast du ${length} gewartet, bis die Zeit um war.`,
    seconds: (seconds) => `${seconds}\u00a0s`,
    minutes: (minutes, seconds) => `${n(minutes)} min ${n(seconds)} s`,
    noPause: 'Keine Pause vor einem Zug dauerte auch nur eine Sekunde.',
    comparison: 'Du und der Coach',
    rows: { cards: 'Kartenzüge', stock: 'Talon', all: 'Gesamt', undone: 'Dazu zurückgenommen' },
    notAWin: 'Die Züge des Coachs führen zum Sieg. Deine reichen so weit, wie du gekommen bist.',
    notShortest: 'Der Weg des Coachs führt zum Sieg, ist aber vielleicht nicht der kürzeste.',
    noLine: 'Der Coach kennt von Beginn an keinen Weg zum Sieg, der sich vergleichen ließe.',
    mine: (move, play) =>
      `In Zug ${n(move)} bist du vom Weg des Coachs abgewichen: Du hast ${play}.`,
    coach: (move, play) => `Zug ${n(move)}: Der Coach ${play}.`,
    next: (play) => `Als Nächstes hast du ${play}.`,
    won: 'Die Partie ist gewonnen.',
    stopped: 'Bis hierher hast du gespielt.',
    asPlayed: 'Die Partie, wie du sie gespielt hast, samt zurückgenommenen Zügen.',
    playOn: 'Ab hier',
    inTheWay: 'Das würde deine laufende Übungspartie mit diesen Karten beenden.',
    replace: 'Beenden und ab hier spielen',
    underWay:
      'Diese Partie läuft noch. Eine Analyse verrät die Karten, daher muss sie erst enden, so wie mit „Neu“.',
    otherTry:
      'Du spielst diese Karten gerade noch einmal für die Bestenliste des Tages. Spiele jene Partie zu Ende oder beende sie, bevor du diese analysierst.',
    backToGame: 'Zurück zur Partie',
    giveUp: 'Beenden und analysieren',
    notEnded: 'Der Speicher ist voll oder gesperrt, daher ließ sich die Partie nicht beenden.',
    missing:
      'Dieses Gerät hat die Züge dieser Partie nicht. Es behält alle Siege und die letzten nicht gewonnenen Partien.',
    broken: 'Die gespeicherten Züge dieser Partie waren nicht lesbar.',
    noPoint: 'Diese Stelle gibt es in der Analyse nicht.',
    none: 'Hier erscheinen Partien, die du gewinnst oder verlässt oder deren Zeit abläuft.',
    dealtAt: (when) => `Gespielt am ${when}`,
    recentMeans: 'Wähle eine Partie zur Analyse. Die Liste bleibt auf diesem Gerät.',
  },
});

export const loading: Loading = {
  late: 'Lädt noch …',
  failed:
    'Ein Teil der App konnte nicht geladen werden. Neuer Versuch … Gespeicherte Partien und Siege sind sicher.',
};
