// French. A model-written translation.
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
    fortythieves: 'Quarante Voleurs',
    vegas: 'Vegas',
    vegas3: 'Vegas',
    doubleklondike: 'Double Klondike',
    westcliff: 'Westcliff',
    easthaven: 'Easthaven',
    canfield: 'Canfield',
    russian: 'Russe',
    scorpion: 'Scorpion',
    wasp: 'Guêpe',
    spiderette: 'Spiderette',
    simplesimon: 'Simple Simon',
    bakersgame: 'Jeu de Baker',
    eightoff: 'Eight Off',
    seahaven: 'Seahaven',
    beleagueredcastle: 'Château assiégé',
    bakersdozen: 'Treize à la douzaine',
    josephine: 'Joséphine',
    blackhole: 'Trou noir',
    acesup: 'Quatre As',
  },
  variants: {
    turns: { 1: 'Une carte', 3: 'Trois cartes' },
    suits: { 1: '1 couleur', 2: '2 couleurs', 4: '4 couleurs' },
  },
  cards: {
    ranks: ['As', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Valet', 'Dame', 'Roi'],
    suits: ['trèfle', 'carreau', 'cœur', 'pique'],
    name: (rank, suit) => `${rank} de ${suit}`,
  },
  nav: {
    menu: 'Menu',
    help: 'Comment jouer',
    settings: 'Réglages',
    back: 'Retour',
    games: 'Jeux',
    allGames: 'Tous les jeux',
    tables: 'Meilleurs temps',
    calendar: 'Donne du jour',
    stats: 'Statistiques',
    deal: 'Donne par numéro',
    wins: 'Mes victoires',
  },
  play: {
    board: 'Table de jeu',
    dealing: 'Mélange…',
    clock: 'Chrono',
    ranked: 'Classée',
    relaxed: 'Détente',
    pause: 'Pause',
    practice: 'Amicale',
    daily: 'Du jour',
    winnable: 'Gagnable',
    easy: 'Facile',
    hard: 'Difficile',
    coach: 'Coach',
    undo: 'Annuler',
    redo: 'Rétablir',
    hint: 'Indice',
    restart: 'Début',
    finish: 'Terminer',
    newDeal: 'Redonner',
    confirmNewDeal: 'Confirmer',
    notSaved: 'Stockage plein ou bloqué\u00a0: partie non enregistrée. Gardez la page ouverte.',
    timeUp: 'Temps écoulé',
    noCoach: 'Impossible de charger le coach.',
    rankedMeans: 'Gagnez cette donne en moins d’une heure et votre temps sera classé.',
    relaxedMeans: 'Aucune limite de temps. Faites une pause quand vous voulez.',
    timeUpMeans: 'Une partie est limitée à 60 minutes. Celle-ci ne peut plus être classée.',
    race: 'Course',
    draw: 'Piocher',
    turnOver: 'Retour\u00adner',
    pass: (pass, passes) => `Tour ${n(pass)}/${n(passes)}`,
  },
  crash: {
    title: 'Une erreur est survenue',
    body: 'Impossible d’afficher cet écran. Vos parties et victoires sont intactes.',
    reload: 'Recharger',
  },
  piles: {
    column: (number) => `Colonne ${n(number)}`,
    cell: (number) => `Cellule ${n(number)}`,
    foundation: (suit) => `Fondation de ${suit}`,
    waste: 'Défausse',
    stock: 'Pioche',
    reserve: 'Réserve',
    empty: 'vide',
    startsWith: (rank) => `commence par\u00a0: ${rank}`,
    turnOver: 'vide, retourne la défausse',
    faceDown: (number) => `${n(number)} face cachée`,
    discard: 'Cartes retirées',
    covered: 'carte couverte',
    place: (row, number) => `Rangée ${n(row)}, place ${n(number)}`,
    cards: (number) => plural(number, { one: '# carte', other: '# cartes' }),
    left: {
      cards: (number) => plural(number, { one: 'reste # carte', other: 'reste # cartes' }),
      rows: (number) => plural(number, { one: 'reste # rangée', other: 'reste # rangées' }),
    },
  },
  say: {
    confirmNewDeal: 'Appuyez de nouveau pour quitter cette partie et changer de donne.',
    welcome:
      'Les cartes sont distribuées. Choisissez une pile avec les flèches et jouez avec Entrée.',
    move: (cards, from, to) => `${cards}, de ${from} vers ${to}`,
    run: (card, more) =>
      `${card} et ${plural(more, { one: '# autre carte', other: '# autres cartes' })}`,
    turned: (card) => `Carte retournée\u00a0: ${card}`,
    turnedOver: 'Défausse retournée',
    dealtRow: (cards) => `Cartes distribuées\u00a0: ${cards}`,
    stock: 'Piocher',
    undone: (action) => `Coup annulé\u00a0: ${action}`,
    hint: (action) => `Indice\u00a0: ${action}`,
    lifted: (cards, pairs) =>
      `En main\u00a0: ${cards}. Choisissez une ${pairs ? 'carte' : 'pile'}.`,
    putDown: 'Sélection annulée',
    hintNotLoaded: 'Impossible de charger l’indice. Appuyez de nouveau pour réessayer.',
    damaged: 'La partie enregistrée est illisible\u00a0: voici une nouvelle donne.',
    resumed: 'Vous reprenez votre partie en cours.',
    restarted: 'Retour au début. Le chrono continue.',
    restartedRelaxed: 'Retour au début.',
    finish: 'Terminer',
    noStock: 'Ce jeu n’a pas de pioche.',
    noFinish: 'Ce jeu n’a pas de bouton Terminer.',
    nothingSafe: 'Aucune carte ne peut monter sans risque aux fondations.',
    noPartner: 'Aucune carte libre ne fait 13 avec celle-ci.',
    take: (cards) => `Retirer ${list(cards)}`,
    freed: (card) => `Carte libérée\u00a0: ${card}`,
  },
  practice: {
    chosen: 'Partie amicale\u00a0: une donne choisie n’entre dans aucun classement.',
    'no-ticket': 'Partie amicale\u00a0: connectez-vous une fois, et les suivantes seront classées.',
    'clock-set-back':
      'Partie amicale\u00a0: l’horloge de cet appareil a été reculée en cours de jeu.',
    'too-many-actions':
      'Partie amicale\u00a0: une partie classée compte 20\u00a0000 actions au plus.',
    coached: 'Partie amicale\u00a0: vous avez eu l’aide du coach.',
    untimed: 'Partie amicale\u00a0: elle n’est pas chronométrée.',
    insecure:
      'Partie amicale\u00a0: le classement exige une connexion sécurisée. Ouvrez le site en https.',
  },
  refusals: {
    'no-such-move': 'Ce coup n’existe pas dans ce jeu.',
    'face-down': 'Cette carte est face cachée.',
    'not-a-run': 'Ces cartes ne forment pas une suite\u00a0: impossible de les déplacer ensemble.',
    'stays-home': 'Une carte montée aux fondations y reste.',
    'not-next-home': 'Les fondations se montent par couleur, dans l’ordre.',
    'not-next-from-dealt':
      'Les fondations se montent par couleur, toutes à partir de la valeur distribuée là.',
    'runs-go-home': 'Seule une suite complète d’une couleur, du roi à l’as, monte aux fondations.',
    'wrong-rank': 'Une carte se pose sur la valeur juste au-dessus.',
    'wrong-colour': 'Le rouge va sur le noir, et le noir sur le rouge.',
    'kings-only': 'Seul un roi peut ouvrir une colonne vide.',
    'stays-empty': 'Une colonne vide reste vide.',
    'empty-columns-only': 'Une carte ne se déplace que vers une colonne vide.',
    'not-outranked':
      'Une carte ne part que si une plus forte de sa couleur termine une autre colonne.',
    'cell-full': 'Cette cellule est occupée.',
    'one-card-only': 'On n’y pose qu’une carte à la fois.',
    'run-too-long': (limit) =>
      `Vous ne pouvez y déplacer que ${plural(limit, { one: '# carte', other: '# cartes' })}. Faites d’abord de la place.`,
    'stock-empty': 'La pioche est épuisée.',
    'empty-column': 'Remplissez toutes les colonnes vides avant de distribuer une rangée.',
    'too-few-cards':
      'Il reste trop peu de cartes pour remplir les colonnes vides. Il faut annuler.',
    'not-ready': 'Il est trop tôt pour Terminer.',
    'nothing-to-undo': 'Il n’y a rien à annuler.',
    'already-won': 'Cette partie est gagnée.',
    'no-place': 'Cette carte ne peut aller nulle part.',
    covered: 'Cette carte est encore couverte.',
    'wrong-suit': 'Une carte se pose sur sa couleur\u00a0: cœur sur cœur, pique sur pique…',
    'not-a-neighbour': 'Prenez une carte juste au-dessus ou au-dessous de celle de la défausse.',
    'not-thirteen': 'Ces deux cartes ne font pas 13.',
    'needs-partner': 'Seul le roi se retire sans paire. Associez cette carte pour faire 13.',
    'no-passes-left': 'La défausse ne peut plus être retournée.',
  },
  hint: {
    looking: 'Recherche d’un indice…',
    none: 'Aucun coup utile trouvé. Annulez, ou changez de donne.',
    lost: 'Il ne reste aucun coup utile, et la partie ne peut plus être gagnée. Annulez, ou changez de donne.',
  },
});

export const pages = ({ list, n, plural }: Grammar): Pages => ({
  taglines: {
    freecell: 'Quatre cellules',
    pyramid: 'Paires de 13',
    tripeaks: 'Plus ou moins',
    golf: 'Sept colonnes',
    yukon: 'Sans pioche',
    fortythieves: 'Deux jeux',
  },
  failures: {
    offline: 'Hors ligne.',
    unreachable: 'Le serveur est injoignable.',
    busy: 'Le serveur ne peut pas répondre pour l’instant.',
  },
  menu: {
    todaysDeal: (game) => `${game} du jour`,
    done: 'Gagnée ✓',
    coached: 'Gagnée avec le coach',
    notDone: 'Pas encore gagnée',
    streak: (days) => plural(days, { one: 'Série de # jour', other: 'Série de # jours' }),
    changeWaiting: 'Votre changement de nom est en attente d’envoi',

    motto: 'Contre la montre, même hors ligne',
    relaxedMotto: 'À votre rythme, même hors ligne',
    deals: 'Nouvelles donnes',
    anyDeal: 'Tout',
    resume: 'Reprendre',
    recent: 'Parties récentes',
    ready: 'Prêt hors ligne',
    noFiles: 'Pas encore disponible hors ligne',
    noTicket: 'Connectez-vous une fois pour jouer des parties classées hors ligne',
    waiting: (number) =>
      plural(number, { one: '# victoire à envoyer', other: '# victoires à envoyer' }),
    unnamed: (number) =>
      plural(number, { one: '# victoire sans nom', other: '# victoires sans nom' }),
    syncNow: 'Synchroniser',
    sending: (done, total) => `Envoi\u00a0: ${n(done)} sur ${n(total)}`,
    giveName: 'Ajouter un nom',
    begun: 'Autres parties en cours',
    trying: 'Tentative…',
    synced: 'Tout est à jour.',
    notTaken: 'Le serveur n’a pas accepté toutes les victoires. Elles sont conservées.',
    insecure: 'Parties amicales seulement\u00a0: le classement et le jeu hors ligne exigent https',
    noServiceWorker:
      'Le jeu hors ligne est impossible ici. Ouvrez le site dans Safari ou votre navigateur habituel.',
    storageExpires:
      'Safari efface les parties et les victoires après sept jours sans visite, sauf si l’appli est installée.',
  },
  install: {
    button: 'Installer',
    sendFirst:
      'Envoyez d’abord vos victoires en attente\u00a0: l’appli installée n’a pas accès aux données de Safari.',
    steps: [
      'Touchez le bouton Partager du navigateur.',
      'Choisissez «\u00a0Sur l’écran d’accueil\u00a0».',
      'Ouvrez la nouvelle icône une fois en ligne, car son stockage est vide au départ.',
    ],
    carry:
      'Pour garder vos victoires et réglages, enregistrez un fichier ici, dans Réglages, puis importez-le dans les Réglages de l’appli installée.',
  },
  update: { ready: 'Une nouvelle version est prête.', apply: 'Mettre à jour' },
  share: {
    button: 'Partager la donne',
    message: (game) => `${game}\u00a0: saurez-vous gagner cette donne\u00a0?`,
    copied: 'Lien copié.',
    link: 'Lien vers cette donne',
  },
  result: {
    won: 'Vous avez gagné',
    time: 'Temps',
    moves: 'Coups',
    undos: 'Annulés',
    best: 'Record personnel',
    bestPractice: 'Record personnel en partie amicale',
    watch: 'Revoir',
    newDeal: 'Nouvelle donne',
    again: 'Rejouer',
    playOn: 'Continuer en partie amicale',
    playOnMeans:
      'Si vous continuez, elle comptera comme amicale dans les statistiques, et son analyse attendra qu’elle soit finie.',
    frozen: 'Ouverte dans un autre onglet',
    frozenMeans:
      'Cette partie se poursuit dans un autre onglet. Son chrono tourne jusqu’à ce qu’elle s’y termine.',
    ended: 'Finie dans un autre onglet',
    endedMeans: 'Cette partie est finie. Vous pouvez en jouer une autre ici.',
    playHere: 'Jouer ici',
    paused: 'En pause',
    score: 'Score',
    more: 'Plus',
    wonCoached: 'Gagnée avec le coach',
    offBest: (seconds) => `À ${seconds}\u00a0s de votre record`,
  },
  missed: {
    grade: (grade) =>
      `Aucune donne ${grade.toLowerCase()} n’a été trouvée à temps. Celle-ci est gagnable.`,
    proof: 'Cette donne n’a pas pu être vérifiée\u00a0: elle n’est peut-être pas gagnable.',
  },
  // These carry the article, so no sentence may put "à" or "de" before a card. Piles are feminine.
  mention: {
    card: (rank, suit) =>
      `${rank === 'As' ? 'l’' : rank === 'Dame' ? 'la ' : 'le '}${rank.toLowerCase()} de ${suit}`,
    pile: (name) => `la ${name.toLowerCase()}`,
    game: (name, variant) => `${name}, ${variant.toLowerCase()}`,
  },
  reasons: {
    wins: () => 'donne la victoire',
    finishes: () => 'monte toutes les autres cartes aux fondations',
    'allows-finish': () => 'permet d’appuyer sur Terminer',
    'completes-run': () => 'complète une suite, qui monte aux fondations',
    spare: ({ card }) => `monte ${card} aux fondations, car aucune carte n’en a besoin`,
    home: ({ card }) => `monte ${card} aux fondations`,
    'turns-up': ({ card }) => `retourne ${card}`,
    joins: ({ count }) => `forme une suite de ${n(count)} cartes`,
    untangles: ({ card }) => `dégage ${card} d’une carte qui ne lui convient pas`,
    'empties-column': () => 'vide une colonne',
    'empties-cell': () => 'vide une cellule',
    'clears-peak': () => 'élimine un pic',
    'lone-king': () => 'retire un roi, qui n’a pas besoin de paire',
    outranked: ({ card, other }) => `retire ${card}, car ${other} vaut plus`,
    'from-reserve': ({ card }) => `sort ${card} de la réserve`,
    frees: ({ card }) => `libère ${card}`,
    'frees-for-home': ({ card }) => `libère ${card}, qui pourra monter aux fondations`,
    'frees-run': ({ card }) => `libère ${card} et les cartes posées dessus`,
    'uncovers-for': ({ card, other }) => `découvre ${card} pour ${other}`,
    digs: ({ card }) => `aide à dégager ${card}`,
    'digs-to-hidden': () => 'aide à dégager une carte cachée',
    'digs-to-empty': () => 'aide à vider une colonne',
    'column-for': ({ card }) => `vide une colonne pour ${card}`,
    'cell-for': ({ card }) => `vide une cellule pour ${card}`,
    'room-for-run': ({ card, count }) =>
      `fait de la place pour déplacer ${n(count)} cartes, avec ${card} en tête`,
    'place-for': ({ card }) => `prépare une place pour ${card}`,
    'home-for': ({ card }) => `permet de monter ensuite ${card} aux fondations`,
    'fills-for-row': () => 'remplit une colonne, pour pouvoir distribuer une rangée',
    'readies-row': ({ card, other }) => `fera tomber ${card} sur ${other} à la prochaine rangée`,
    'shifts-stock': ({ card }) => `décale la pioche pour faire sortir ${card}`,
    'before-buried': ({ card }) => `joue ${card} avant que la pioche ne l’enterre`,
    'starts-chain': ({ count }) => `lance un enchaînement de ${n(count)} cartes`,
    'leads-to': ({ card }) => `permet d’enchaîner avec ${card}`,
    'turns-to': ({ card }) => `pioche pour atteindre ${card}`,
    'turns-for': ({ card, other }) => `va chercher ${card} dans la pioche, pour ${other}`,
    'turns-past': ({ card, other }) =>
      `pioche encore pour atteindre ${card}\u00a0: prendre ${other} décalerait la pioche`,
    saves: ({ card }) => `pioche et garde ${card} pour plus tard`,
    deals: ({ card }) => `distribue une rangée, qui met ${card} en jeu`,
    'keeps-win': () => 'garde la victoire à portée',
  },
  coach: {
    seesHidden: {
      ranked: 'Le coach voit les cartes cachées\u00a0: cette partie deviendra amicale.',
      practice: 'Le coach voit les cartes cachées\u00a0: ce temps ne pourra pas être un record.',
      relaxed:
        'Le coach voit les cartes cachées\u00a0: la partie comptera comme gagnée avec le coach.',
    },
    solves: {
      ranked: 'Le coach résout la donne pour vous\u00a0: cette partie deviendra amicale.',
      practice: 'Le coach résout la donne pour vous\u00a0: ce temps ne pourra pas être un record.',
      relaxed:
        'Le coach résout la donne pour vous\u00a0: la partie comptera comme gagnée avec le coach.',
    },
    move: (play) => `Coach\u00a0: ${play}`,
    agree: 'Utiliser le coach',
    close: 'Fermer',
    thinking: 'Réflexion…',
    won: (moves) =>
      `Vous pouvez encore gagner, en ${plural(moves, { one: '# coup', other: '# coups' })}.`,
    turns: (turns) => `(${n(turns)} fois)`,
    impossible: 'Cette position est perdue.',
    unknown: 'Le coach n’a pas trouvé de solution, sans pouvoir en exclure une.',
    hopeless: 'Le coach n’a pas trouvé de solution, même depuis le début.',
    show: 'Voir',
    playMove: 'Jouer',
    playOut: 'Dérouler',
    stop: 'Arrêter',
    thinkLonger: 'Chercher plus',
    rewind: 'Revenir',
    rewound: (moves) =>
      `Retour de ${plural(moves, { one: '# coup', other: '# coups' })} en arrière, là où la victoire était encore possible.`,
    stuck: 'Plus aucun coup possible.',
    stillRanked: 'Votre partie reste classée.',
    tryAgain: 'Réessayer',
  },
  replay: {
    title: 'Replay',
    loading: 'Chargement du replay…',
    missing: {
      'not-found':
        'Aucune victoire sur cette donne, ni aux classements ni sur cet appareil. Vérifiez le lien.',
      'day-open':
        'Les replays d’une donne du jour sont visibles une fois ce jour fini dans le monde entier.',
      removed: 'Cette victoire a été retirée des classements.',
      broken: 'Ce replay contient un coup contraire aux règles.',
    },
    verified: (time) => `Vérifiée · ${time}`,
    notVerified: 'Non vérifiée',
    position: 'Position dans la partie',
    action: (step, total) => `Action ${n(step)} sur ${n(total)}.`,
    play: 'Lecture',
    pause: 'Pause',
    back: 'Reculer',
    forward: 'Avancer',
    speed: (times) => `Vitesse ×${n(times)}`,
    save: 'Enregistrer le fichier',
    race: 'Défier',
    held: 'Cette victoire n’est pas classée\u00a0: elle est en attente d’examen.',
    needsServer: 'Il faut une connexion pour voir le replay d’un autre joueur.',
  },
  race: {
    coachOffer:
      'Défiez le coach sur une ancienne donne. L’ordinateur joue au rythme de votre choix, et la partie n’est pas classée.',
    pace: (seconds) => `${n(seconds)}\u00a0s par coup`,
    coachAt: (seconds) => `Coach, ${n(seconds)}\u00a0s/coup`,
    coachsLine: (seconds) => `le coach à ${n(seconds)}\u00a0s par coup`,

    title: 'Course',
    earlierSelf: 'Votre partie',
    earlierRun: 'votre ancienne partie',
    missing: 'Impossible de charger la partie à défier.',
    ahead: (name, time) => `Vous avez fini ${time} devant ${name}.`,
    behind: (name, time) => `Vous avez fini ${time} derrière ${name}.`,
    level: (name) => `Vous avez fini à égalité avec ${name}.`,
    startsIn: (seconds) =>
      `Départ dans ${plural(seconds, { one: '# seconde', other: '# secondes' })}.`,
    go: 'Partez\u00a0!',
    coached: (name) =>
      `Vous avez eu l’aide du coach\u00a0: la course contre ${name} ne compte pas.`,
  },
  openDeal: {
    label: 'Numéro FreeCell ou lien partagé',
    button: 'Distribuer',
    means: `Les donnes classiques de FreeCell vont de 1 à ${n(1_000_000)}. Elles se jouent en partie amicale.`,
    wrong: `Aucune donne ne correspond. Saisissez un nombre entier de 1 à ${n(1_000_000)}, ou collez un lien complet. Une mention comme #26ee39 n’est que le début du code d’une donne\u00a0: partagez cette donne pour obtenir son lien.`,
  },
  daily: {
    todaysTable: 'Classement du jour',

    playToday: 'Jouer la donne du jour',
    daysWon: 'Jours gagnés',
    wonOn: (date) => `${date}, gagné`,
    earlier: 'Mois précédent',
    later: 'Mois suivant',
    means:
      'Chaque jour, tout le monde reçoit la même donne, toujours gagnable. Elle change à minuit, heure locale. Gagnez-la le jour même, sans le coach, pour prolonger votre série et entrer à son classement. Les jours passés se jouent pour compléter le calendrier.',
    relaxedMeans:
      'Chaque jour, tout le monde reçoit la même donne, toujours gagnable. Elle change à minuit, heure locale. Gagnez-la le jour même, sans le coach, pour prolonger votre série. Les jours passés se jouent pour compléter le calendrier.',
    insecure: 'La donne du jour exige une connexion sécurisée. Ouvrez le site en https.',
  },
  stats: {
    unranked: 'Amicales et du jour',
    deals: 'Donnes',
    wins: 'Victoires',
    streak: 'Série de jours',
    longestStreak: 'Plus longue série',
    best: 'Meilleur temps',
    median: 'Temps médian',
    chart: (wins, fastest, slowest) =>
      `Temps de ${plural(wins, { one: '# victoire', other: '# victoires' })}, par ordre chronologique\u00a0: ${fastest} au mieux, ${slowest} au pire.`,
    assisted: 'Avec coach ou sans chrono',
    none: 'Vos donnes s’afficheront ici.',
    outcomes: {
      'in-progress': 'En cours',
      won: 'Gagnée',
      'time-up': 'Temps écoulé',
      left: 'Inachevée',
    },
    playOn: 'Continuer',
    begun: 'Donnes entamées',
    share: 'Part des donnes entamées gagnées',
    run: 'Victoires d’affilée',
    longestRun: 'Record de victoires d’affilée',
    fewestMoves: 'Minimum de coups',
    dailyWins: 'Donnes du jour gagnées',
    byGame: 'Jeu par jeu',
    past: 'Donnes passées',
    counting: 'Ce qui est compté',
    means: [
      'Une donne est entamée dès le premier coup. Chaque essai compte.',
      'Les victoires d’affilée ne s’arrêtent que si une donne entamée finit sans victoire. La série compte les jours consécutifs où vous avez gagné la donne du jour, quel que soit le jeu.',
      'Toute victoire est comptée. Obtenue avec le coach ou refusée, elle n’établit aucun record\u00a0; sans chrono, aucun temps.',
      'Ces données restent sur cet appareil.',
    ],
  },
  form: {
    ownedRowsFollow: (name) =>
      `Tous vos résultats sous le nom ${name} prendront le nouveau nom, qui sera public.`,

    name: 'Nom',
    country: 'Pays',
    choose: 'Choisir…',
    save: 'Enregistrer',
    saved: 'Enregistré',
    isPublic: 'Votre nom et votre pays seront publics, ainsi que chaque temps classé et ses coups.',
    problems: {
      short: 'Un nom doit compter au moins 2 caractères.',
      storage: 'Stockage plein ou bloqué\u00a0: enregistrement impossible.',
      refused: 'Le serveur a refusé votre nouveau nom. Vous gardez celui-ci.',
      banned: 'Le serveur n’accepte pas ce nom. Choisissez-en un autre.',
      blank: 'Ce nom serait invisible.',
      long: 'Un nom peut compter 20 caractères au plus.',
      characters: 'Ce nom contient des caractères que les classements ne peuvent pas afficher.',
      country: 'Choisissez un pays.',
    },
    nameHeld: 'Ce nom est conservé. Il sera examiné avant de figurer aux classements.',
    someoneElse: 'Quelqu’un d’autre joue à présent',
    ownerStays: (name) =>
      `Les victoires précédentes restent sous le nom ${name}. Quiconque saisit ce nom sur cet appareil reprend cette identité, avec son code de récupération.`,
    ownerReturns: (owner, name) =>
      `Vous jouerez de nouveau sous le nom ${owner}. Les victoires précédentes restent sous le nom ${name}.`,
  },
  timing: { server: 'Chrono serveur', device: 'Chrono appareil' },
  wins: {
    dayPlace: (place) => `N°\u00a0${place} au classement de ce jour-là`,
    offDaysBest: (seconds) => `À ${seconds}\u00a0s de votre record de ce jour-là`,
    withdrawn: 'Retirée',
    withdrawnMeans:
      'Elle n’est pas classée, car les temps de son joueur ont été retirés. Ajoutez-y un nom pour la classer.',

    states: {
      waiting: 'En attente',
      'needs-name': 'Nom requis',
      ranked: 'Classée',
      held: 'À examiner',
      refused: 'Refusée',
    },
    waitingMeans: 'Elle sera envoyée dès que le serveur sera joignable.',
    needsNameMeans: 'Vérifiée. Ajoutez un nom pour la classer.',
    heldMeans: 'Vérifiée et conservée. Elle sera examinée avant d’être classée.',
    heldNeedsName:
      'Vérifiée et conservée. Ajoutez un nom. Elle sera ensuite examinée avant d’être classée.',
    underOldName: 'affichée sous l’ancien nom pour l’instant',
    renameHeld: (name) =>
      `Le nouveau nom est en attente d’examen. D’ici là, la victoire reste sous le nom ${name}.`,
    worldPlace: (place) => `N°\u00a0${place} mondial`,
    countryPlace: (place, country) => `N°\u00a0${place} national (${country})`,
    none: 'Vos victoires classées s’afficheront ici.',
    noneWaiting: 'Rien à envoyer',
    atRisk:
      'Stockage plein ou bloqué\u00a0: une victoire n’est pas enregistrée. Gardez cette page ouverte jusqu’à son envoi.',
    damaged: (number) =>
      plural(number, {
        one: '# partie enregistrée est illisible.',
        other: '# parties enregistrées sont illisibles.',
      }),
    renaming: 'Les classements afficheront le changement dès que le serveur sera joignable.',
    takenOff: 'Ne figure plus aux classements',
    disputed: 'Cet appareil juge la victoire valable\u00a0: elle est conservée et sera renvoyée.',
    asOf: (places, when) => `${places}, au ${when}`,
    whenSent: (places) => `Rang de ce nom à l’envoi de la victoire\u00a0: ${places}`,
    outrun: (seconds) => `À ${seconds}\u00a0s d’une autre victoire sous ce nom`,
    toRetry: (number) =>
      plural(number, {
        one: '# victoire refusée sera renvoyée',
        other: '# victoires refusées seront renvoyées',
      }),
    otherProblem: (code) => `Le serveur a refusé cette victoire (${code}).`,
    putUnder: (name) => `Attribuer à ${name}`,
  },
  problems: {
    'day-closed': 'Le classement de ce jour-là était clos.',
    'rate-limited':
      'Il y a eu trop de changements aujourd’hui. Celui-ci est conservé et sera envoyé plus tard.',
    'bad-request': 'Le serveur n’a pas pu lire cette victoire.',
    'bad-ticket':
      'Le serveur ne reconnaît pas cette donne. La victoire est conservée et sera renvoyée.',
    'deal-already-won': 'Cette donne a déjà été gagnée avec d’autres coups.',
    removed: 'Le responsable du site a retiré cette victoire, ou ce nom, des classements.',
    'too-large': 'La partie compte trop d’actions.',
    'illegal-move': 'Le serveur a trouvé un coup contraire aux règles.',
    'not-won': 'Le serveur a trouvé une carte encore en jeu.',
    'too-long': 'La partie a duré plus de 60 minutes.',
    'too-fast': 'Les coups se sont enchaînés trop vite pour un joueur.',
    'clock-mismatch': 'Le chrono de la partie ne concorde pas avec celui du serveur.',
  },
  list: {
    more: 'Afficher plus',
    loading: 'Chargement…',
  },
  leaderboard: {
    periods: {
      week: 'Cette semaine',
      all: 'Général',
      today: 'Ce jour',
      'last-week': 'Semaine passée',
    },
    weekMeans: (first, last) =>
      `Victoires du ${first} au ${last}\u00a0; la semaine commence le lundi, heure UTC.`,
    dayMeans: (date) =>
      `Donne quotidienne (${date}). Chacun peut l’étudier et réessayer\u00a0: son meilleur temps compte.`,
    pastDayMeans: (date) =>
      `Donne quotidienne (${date}). Ce jour est passé\u00a0: elle se joue désormais en partie amicale.`,
    playDay: 'Jouer',
    allTimeSeen: (age) => `Voici le classement général, chargé ${age}.`,

    world: 'Monde',
    other: 'Autre…',
    anyCountry: 'Autre pays',
    serverTimedOnly: 'Chrono serveur seulement',
    place: 'Rang',
    player: 'Joueur',
    time: 'Temps',
    you: 'Vous',
    players: (total) => plural(total, { one: '# joueur', other: '# joueurs' }),
    watch: (time) => `${time}\u00a0: revoir cette victoire`,
    loading: 'Chargement du classement…',
    empty: 'Aucun temps pour l’instant. La première victoire prendra la tête.',
    emptyForGood: 'Aucun temps n’a été établi.',
    pruned: 'Ce classement n’est plus conservé.',
    doubted: 'à examiner',
    lastSeen: (age) => `Ce classement a été chargé ${age}.`,
    retry: 'Réessayer',
    timingMeans: [
      'Chrono serveur\u00a0: partie jouée en ligne, dont l’horloge du serveur confirme le temps.',
      'Chrono appareil\u00a0: partie jouée le plus souvent hors ligne. Chaque coup a été vérifié, mais le temps est celui que déclare l’appareil.',
    ],
  },
  contest: {
    took: {
      week: (place, total) => `N°\u00a0${place} sur ${total} cette semaine.`,
      day: (place, total) => `N°\u00a0${place} sur ${total} pour cette donne.`,
    },
    stands: {
      week: (place, total) =>
        `Une victoire plus rapide à votre nom est n°\u00a0${place} sur ${total} cette semaine.`,
      day: (place, total) =>
        `Une victoire plus rapide à votre nom est n°\u00a0${place} sur ${total} pour cette donne.`,
    },
    place: (place) => `N°\u00a0${place}`,
    needs: (seconds, place) => `Avec ${seconds}\u00a0s de moins, vous seriez n°\u00a0${place}.`,
    noStreak: 'Elle figure à votre calendrier, mais ne prolonge aucune série.',
    withCoach: 'Avec le coach',
    share: 'Partager le résultat',
    message: (game, day, facts) => `J’ai gagné la donne du ${day} (${game}). ${facts}`,
  },
  owner: {
    merges: (name) =>
      `Un joueur venu d’un autre appareil est fusionné avec ${name}. Ils partagent toutes les victoires, sous le nom de l’autre appareil.`,
    showCode: 'Voir mon code de récupération',
    codeMeans:
      'Saisissez-le sur un autre appareil pour y jouer sous votre identité. Gardez-le secret\u00a0: quiconque le détient peut changer votre nom ou retirer vos temps. S’il est perdu, personne ne pourra vous le rendre.',
    enterCode: 'Saisir un code de récupération',
    code: 'Code de récupération',
    useCode: 'Valider',
    notACode: 'Un code de récupération compte 32 caractères, de 0 à 9 et de A à F.',
    unknownCode:
      'Aucun joueur n’a ce code. Vérifiez-le, et assurez-vous que l’autre appareil s’est connecté depuis.',
    recovered: (name) => `Vous jouez maintenant sous le nom ${name}.`,
    takeOff: 'Retirer mes temps des classements',
    takeOffMeans: (name) =>
      `Toutes vos victoires sous le nom ${name}, quel que soit l’appareil, quitteront tous les classements. Votre nom sera oublié, et votre code de récupération ne fonctionnera plus. Les victoires resteront sur cet appareil.`,
    confirmTakeOff: 'Oui, les retirer',
  },
  report: {
    title: (name) => `Signaler ${name}`,
    reasons: { time: 'Le temps semble faux', name: 'Le nom est inacceptable' },
    means: 'Le responsable du site l’examinera. Aucune donnée sur vous n’est conservée.',
    sending: 'Envoi…',
    sent: 'Merci de votre signalement. La victoire reste en place jusqu’à la décision du responsable.',
    'not-found': 'Le serveur n’a plus cette victoire.',
    notSent: 'Le signalement n’a pas été envoyé.',
    cancel: 'Annuler',
    close: 'Fermer',
  },
  friends: {
    title: 'Amis',
    follow: 'Suivre',
    unfollow: 'Ne plus suivre',
    full: (most) => `Vous pouvez suivre ${n(most)} joueurs au plus.`,
    following: (number) => plural(number, { one: '# joueur suivi', other: '# joueurs suivis' }),
    none: 'Vous ne suivez encore personne.',
    means:
      'Suivez un joueur depuis un classement ou depuis son lien. La liste reste sur cet appareil. Appuyez sur un temps pour revoir la partie et la défier.',
    followMeans:
      'Suivez ce joueur pour comparer ses temps aux vôtres et défier ses victoires. Il n’en sera pas informé.',
    ownLink: 'Ce lien est le vôtre. Envoyez-le à vos amis pour qu’ils puissent vous suivre.',
    held: 'Le nom de ce joueur est en cours d’examen. Réessayez ce lien plus tard.',
    unknown:
      'Ce lien ne correspond à aucun joueur. Il a peut-être retiré ses temps des classements.',
    table: 'Temps des amis',
    shareLink: 'Partager mon lien',
    link: 'Votre lien',
    invitation: 'Suivez mes temps et défiez-moi.',
  },
  language: {
    label: 'Langue',
    auto: 'Automatique',
    modelWritten: 'Les traductions sont rédigées par un modèle d’IA.',
    needsConnection: (name) =>
      `${name}\u00a0: connexion requise. L’appli passera à cette langue une fois en ligne.`,
    needsUpdate: (name) => `${name}\u00a0: il faut la nouvelle version et une connexion.`,
  },
  settings: {
    look: 'Apparence',
    play: 'Jeu',
    counters: 'Chrono et compteurs',
    choices: { theme: 'Thème', back: 'Dos des cartes', table: 'Tapis' },
    options: {
      auto: 'Auto',
      light: 'Clair',
      dark: 'Sombre',
      lacquer: 'Laque',
      indigo: 'Indigo',
      jade: 'Jade',
      elephant: 'Éléphant',
      porcelain: 'Porce\u00adlaine',
      felt: 'Feutre',
      silk: 'Soie',
      teak: 'Teck',
      river: 'Rivière',
      contrast: 'Contraste élevé',
    },
    switches: {
      largePrint: ['Gros caractères', 'Valeurs et symboles agrandis sur chaque carte.'],
      dimBlocked: [
        'Griser les cartes bloquées',
        'Au Spider, les cartes impossibles à déplacer sont grisées.',
      ],
      fourColours: [
        'Jeu quadricolore',
        'Les teintes chaudes vont toujours sur les froides, et inversement.',
      ],
      leftHanded: ['Mode gaucher', 'Place la pioche et Annuler à gauche.'],
      hideClock: ['Masquer le chrono', 'Il tourne quand même.'],
      relaxedClock: ['Chrono en mode Détente', 'Il ne tourne que lorsque vous jouez.'],
      showMoves: ['Compteur de coups', 'Annuler retire un coup.'],
      showScore: ['Score classique', 'Dans les jeux qui en ont un.'],
      autoHome: [
        'Montée automatique',
        'Les cartes devenues inutiles montent seules aux fondations.',
      ],
      tapToChoose: ['Toucher pour choisir', 'Un appui prend la carte, un second la pose.'],
      letterKeys: ['Raccourcis clavier', 'Les lettres U, H, D, A et N servent de raccourcis.'],
      sound: ['Son', 'Clics et carillons discrets.'],
      vibration: ['Vibration', 'Sur les appareils compatibles.'],
    },
  },
  transfer: {
    title: 'Transférer vos données',
    means:
      'Un seul fichier transfère vos victoires, statistiques, réglages et amis vers un autre appareil, ou du navigateur vers l’appli installée. Les parties en cours restent ici.',
    warning:
      'Gardez-le pour vous\u00a0: il contient votre clé, et quiconque le détient peut changer votre nom ou retirer vos temps.',
    save: 'Enregistrer un fichier',
    open: 'Importer un fichier',
    working: 'Un instant…',
    pressAgain: 'Le fichier est prêt. Appuyez de nouveau sur le bouton pour l’enregistrer.',
    saved: (file) => `Votre fichier\u00a0: ${file}.`,
    leftOut: (number) =>
      plural(number, {
        one: '# élément endommagé a été ignoré.',
        other: '# éléments endommagés ont été ignorés.',
      }),
    added: {
      wins: (number) =>
        plural(number, {
          one: '# victoire ajoutée à Mes victoires.',
          other: '# victoires ajoutées à Mes victoires.',
        }),
      deals: (number) =>
        plural(number, {
          one: '# donne ajoutée aux statistiques.',
          other: '# donnes ajoutées aux statistiques.',
        }),
      friends: (number) => plural(number, { one: '# ami ajouté.', other: '# amis ajoutés.' }),
      updated: (number) =>
        plural(number, { one: '# élément mis à jour.', other: '# éléments mis à jour.' }),
      settings: (number) =>
        plural(number, { one: '# réglage modifié.', other: '# réglages modifiés.' }),
      nothing: 'Rien de nouveau n’a été ajouté.',
      settingsKept: 'Les réglages choisis sur cet appareil ont été conservés.',
      friendsLeftOut: (number) =>
        `Votre liste n’avait plus de place pour ${plural(number, { one: '# ami', other: '# amis' })}.`,
    },
    problems: {
      empty: 'Ce fichier est vide.',
      foreign: 'Ce fichier n’a pas été enregistré par Solitaire TH.',
      newer:
        'Ce fichier provient d’une version plus récente. Mettez l’appli à jour, puis réessayez.',
      cut: 'Ce fichier est incomplet. Enregistrez-le ou envoyez-le de nouveau.',
      damaged: 'Ce fichier est endommagé. Enregistrez-le ou envoyez-le de nouveau.',
      encoding:
        'Ce fichier a été réenregistré dans un autre encodage. Utilisez l’original ou enregistrez-le en UTF-8.',
      altered:
        'Du texte a été ajouté ou modifié dans ce fichier, par exemple par un e-mail. Envoyez l’original en pièce jointe.',
      unreadable: 'Impossible de lire ce fichier. Copiez-le sur cet appareil, puis réessayez.',
      'too-much': 'Cet appareil contient trop de données pour un seul fichier.',
    },
    tooLarge: (megabytes) =>
      `Ce fichier est trop volumineux. La limite est de ${n(megabytes)}\u00a0Mo.`,
    unchanged: 'Rien n’a été modifié.',
  },
  notFound: {
    title: 'Introuvable',
    day: 'Il n’y a pas de donne du jour à cette date. Elles vont du 1er janvier 2026 à aujourd’hui.',
    page: 'Il n’y a rien à cette adresse. Vérifiez le lien, ou repartez du menu.',
    deal: 'Ce lien ne correspond à aucune donne. Une donne a 32 caractères, de 0 à 9 et de a à f ou, au FreeCell, un numéro de ms-1 à ms-1000000.',
  },
  balance: {
    title: 'Solde',
    firstTry: 'Seul le premier essai avec ces cartes compte dans le solde.',
    reset: 'Remettre le solde à zéro',
    resetMeans:
      'Le solde de ce jeu revient à 0, sans retour possible. Vos autres statistiques sont conservées.',
    confirmReset: 'Oui, remettre à zéro',
  },
  rules: {
    goal: {
      foundations: (count) => `Montez ${n(count)} fondations par couleur, de l’as au roi.`,
      round: (count) =>
        `Montez ${n(count)} fondations par couleur, jusqu’à ce que chacune ait les 13 valeurs.`,
      runs: (count) =>
        `Formez ${n(count)} suites du roi à l’as, chacune d’une seule couleur. Une suite complète monte toute seule aux fondations dès que rien ne la couvre, une carte isolée jamais.`,
      clear: 'Retirez toutes les cartes du tableau.',
      aces: 'Écartez toutes les cartes, y compris celles de la pioche, sauf les quatre as.',
    },
    deck: (cards) => `Le jeu compte ${n(cards)} cartes.`,
    onlySuits: (suits) => `On n’y trouve que ${list(suits)}.`,
    columns: (count, cards) =>
      `Il commence avec ${n(count)} colonnes ${plural(cards, { one: 'd’une carte', other: 'de # cartes' })}.`,
    unevenColumns: (count, heights) =>
      `Il commence avec ${n(count)} colonnes, de ${list(heights)} cartes.`,
    rows: (lengths) =>
      `Il commence avec des rangées de ${list(lengths)} cartes, qui se chevauchent.`,
    faceUp: 'Toutes sont visibles.',
    topFaceUp: 'Seule la dernière carte de chacune est visible.',
    faceDown: (counts) => `De gauche à droite, elles ont ${list(counts)} cartes cachées.`,
    coveredAreDown: 'Les cartes couvertes sont face cachée.',
    turnsUp: 'Une carte cachée se retourne dès que plus rien ne la couvre.',
    buriesKings: 'Les rois passent sous les autres cartes de leur colonne.',
    startsHome: {
      aces: 'Les as sont d’emblée sur les fondations.',
      'dealt-card':
        'Une carte est distribuée sur une fondation, et les autres doivent commencer par la même valeur.',
    },
    startsWaste: {
      'dealt-card': 'Une carte de plus ouvre la défausse.',
      'ace-of-spades': 'L’as de pique ouvre la défausse.',
    },
    reserve: (cards) =>
      `La réserve compte ${n(cards)} cartes. Celle du dessus est jouable, et comble aussitôt une colonne vide. Une colonne ne peut rester vide qu’une fois la réserve épuisée.`,
    cells: (count) =>
      `Il y a ${n(count)} cellules, et chacune accueille une carte, quelle qu’elle soit.`,
    fillsCells: (count) => `La donne en remplit ${n(count)}.`,
    builds: {
      alternating: 'Les colonnes descendent de valeur en valeur, en alternant rouge et noir.',
      'in-suit':
        'Les colonnes descendent de valeur en valeur, dans la même couleur\u00a0: cœur sur cœur, pique sur pique…',
      'any-suit': 'Les colonnes descendent de valeur en valeur, quelle que soit la couleur.',
    },
    wraps:
      'Les valeurs tournent en boucle\u00a0: un roi va sur un as dans une colonne, et un as sur un roi aux fondations.',
    moves: {
      'one-card': 'Les cartes se déplacent une à une.',
      run: 'Des cartes ainsi rangées forment une suite, et peuvent se déplacer en bloc.',
      'run-in-suit': 'Seule une suite d’une même couleur se déplace en bloc.',
      'any-face-up':
        'Toute carte visible peut se déplacer. Elle emporte toutes les cartes posées dessus, quel que soit leur ordre.',
    },
    roomInCells:
      'Une suite peut se déplacer si elle compte au plus une carte de plus qu’il n’y a de cellules vides.',
    roomAlone: 'Sans colonne vide, une seule carte peut se déplacer.',
    roomInColumns:
      'Chaque colonne vide double la suite déplaçable en un coup, sauf si la suite va s’y poser.',
    emptyColumn: {
      anything: 'Une colonne vide accepte toute carte.',
      king: 'Seul un roi ouvre une colonne vide.',
      nothing: 'Une colonne vide reste vide.',
    },
    home: {
      'cards-stay': 'Une carte montée y reste.',
      'cards-come-back': 'Une carte peut redescendre de sa fondation.',
    },
    free: 'Une carte est libre quand plus rien ne la couvre.',
    takes: {
      neighbour:
        'Touchez une carte libre de valeur juste au-dessus ou au-dessous de celle de la défausse, quelle que soit sa couleur. Elle se pose sur la défausse.',
      thirteen:
        'Retirez des paires de cartes libres qui font 13. L’as vaut 1, le valet 11 et la dame 12. Le roi se retire seul.',
      outranked:
        'Écartez la dernière carte d’une colonne si une plus forte de sa couleur termine une autre colonne. L’as est la plus forte. La dernière carte d’une colonne peut aussi aller dans une colonne vide.',
    },
    kingMeetsAce: 'Le roi et l’as se suivent.',
    kingEnds:
      'Le roi et l’as ne se suivent pas\u00a0: seule une dame va sur un roi, et seul un deux sur un as.',
    pairTaps:
      'Un appui retire une carte qui n’a qu’une paire possible. Sinon, touchez les deux cartes, ou faites glisser l’une sur l’autre.',
    stock: {
      none: 'Il n’y a pas de pioche.',
      size: (cards) => `La pioche compte ${n(cards)} cartes.`,
      turns: (cards) =>
        `La pioche retourne ${plural(cards, { one: 'une carte', other: '# cartes' })} à la fois sur la défausse.`,
      wasteIsFree: 'La carte du dessus de la défausse est jouable.',
      draws:
        'Les cartes du dessus de la pioche et de la défausse le sont aussi. Piocher envoie la carte du dessus de la pioche à la défausse.',
      always:
        'La pioche distribue une carte sur chaque colonne, même vide, tant qu’il lui en reste.',
      'if-no-column-is-empty':
        'La pioche distribue une carte sur chaque colonne, à condition qu’aucune ne soit vide.',
      once: 'Vous n’avez qu’un tour de pioche.',
      passes: (passes) => `Vous avez droit à ${n(passes)} tours de pioche.`,
      endless: 'La pioche se parcourt autant de fois que vous voulez.',
    },
    finish: {
      inOrder:
        'Terminer apparaît quand aucune carte des colonnes n’est cachée ni posée sur une plus faible.',
      inRuns: 'Terminer apparaît quand chaque colonne forme une seule suite visible.',
      fromStart: 'La valeur de départ des fondations compte alors comme la plus faible.',
      noStock: 'La pioche doit aussi être vide.',
      noWaste: 'La pioche et la défausse doivent aussi être vides.',
      noReserve: 'La réserve également.',
    },
    score: {
      standard:
        'Score\u00a0: 10 par carte montée aux fondations, 5 par carte retournée, et −15 par carte redescendue.',
      vegas:
        'Score\u00a0: −52 à la donne, et 5 par carte aux fondations. Si vous avez joué un coup, le score s’ajoute au solde de ce jeu quand vous gagnez ou abandonnez la partie. Une donne ne compte qu’une fois, même recommencée ou rejouée. Le solde est un score, pas de l’argent, et se remet à zéro dans les Statistiques.',
      spider:
        'Score\u00a0: vous partez de 500, perdez 1 par coup et gagnez 100 par suite complète.',
      tripeaks:
        'Score\u00a0: les cartes d’un enchaînement rapportent 1, 2, 3, etc. Un pic ajoute 15, le dernier 30, et piocher coûte 5.',
      golf: 'Le score est le nombre de cartes restées dans les colonnes, et le plus bas est le meilleur. Une victoire vaut −1 par carte restée dans la pioche.',
    },
    fromWaste: 'Une carte passée de la défausse à une colonne rapporte 5.',
    turnOver: 'Retourner la défausse coûte 100.',
    lateTurnOver: 'Retourner la défausse coûte 20 à partir de la troisième fois.',
    tips: {
      digDeep: 'Astuce\u00a0: dégagez d’abord la colonne qui a le plus de cartes cachées.',
      keepKing: 'Astuce\u00a0: ne videz une colonne que si vous avez un roi à y poser.',
      inSuit: 'Astuce\u00a0: restez dans la même couleur chaque fois que possible.',
      guardColumn: 'Astuce\u00a0: préservez une colonne vide. C’est votre marge de manœuvre.',
      tidyFirst:
        'Astuce\u00a0: rangez les colonnes avant de distribuer, car la nouvelle rangée les couvre toutes.',
      freeCells:
        'Astuce\u00a0: gardez les cellules libres. Chaque carte qui s’y trouve raccourcit les suites déplaçables.',
      layoutPairs:
        'Astuce\u00a0: préférez les paires de la pyramide même, et gardez de quoi retirer chaque carte proche du sommet.',
      longChain:
        'Astuce\u00a0: cherchez le plus long enchaînement et, entre deux cartes égales, prenez celle qui en découvre le plus.',
      saveQueens: 'Astuce\u00a0: gardez les dames pour les rois, et les deux pour les as.',
      turnUpFirst:
        'Astuce\u00a0: retournez d’abord les cartes cachées, et ne montez pas une carte qui pourrait encore en recevoir une autre.',
      emptyEarly:
        'Astuce\u00a0: videz tôt une colonne, et gardez-la pour les cartes que la défausse enterrerait.',
    },
  },
  help: {
    licences: 'Licences tierces',
    otherRules: 'Règles des autres jeux',
    sections: [
      {
        title: 'Écran tactile et souris',
        points: [
          'Touchez une carte, ou cliquez dessus, pour l’envoyer à la meilleure place avec celles qui la couvrent. Touchez-la de nouveau pour essayer la colonne suivante. Un double appui ne compte qu’une fois.',
          'Faites glisser une carte pour choisir sa place vous-même. La pile qui la recevrait s’éclaire.',
          'Touchez la pioche pour tirer ou distribuer des cartes.',
          'Faites un appui long sur une colonne serrée pour l’étaler. Glissez jusqu’à une carte et relâchez pour la jouer, ou relâchez sans glisser pour ne rien jouer.',
          'Un clic droit sur le tapis monte aux fondations toutes les cartes qui peuvent y aller sans risque.',
          'Si vous avez du mal à faire glisser les cartes, activez «\u00a0Toucher pour choisir\u00a0» dans Réglages.',
          'Si les cartes sont difficiles à lire, activez «\u00a0Gros caractères\u00a0» dans Réglages, et essayez le tapis «\u00a0Contraste élevé\u00a0».',
        ],
      },
      {
        title: 'Boutons et chrono',
        points: [
          'Annuler reprend une action à la fois, jusqu’au début, et Rétablir la rejoue. Début annule tout.',
          'Indice signale un coup utile et montre sa destination. Touchez la carte signalée pour le jouer, ou appuyez de nouveau sur Indice pour voir le choix suivant. S’il faut plusieurs coups pour progresser, il vous guide pas à pas. Il ne connaît que les cartes que vous avez vues\u00a0: la partie reste donc classée.',
          'Terminer monte toutes les cartes aux fondations et arrête aussitôt le chrono. Les règles de chaque jeu disent quand il apparaît.',
          'Les Réglages permettent d’afficher un compteur de coups et un score classique. Annuler agit sur les deux, mais le total de coups d’une victoire inclut les coups annulés.',
          'Redonner distribue une nouvelle donne, après un second appui si vous avez déjà joué. Quitter une partie n’est pas une défaite.',
          'Activez Détente dans le menu pour jouer sans limite de temps ni chrono, avec une pause. Ces parties ne sont jamais classées. Une partie en cours garde son mode de départ et vous attend dans le menu.',
        ],
      },
      {
        title: 'Meilleurs temps',
        isAboutRanking: true,
        points: [
          'Le chrono part dès la donne et ne s’arrête jamais, même si l’appli est fermée. Une partie est limitée à 60 minutes.',
          'Chaque jeu a un classement de la semaine, un de la semaine passée et un général\u00a0: pour le monde, chaque pays et vos amis. Un joueur n’y figure qu’une fois, avec sa victoire la plus rapide.',
          'Personne ne peut prendre votre place, même sous le même nom. Dans Mes victoires, vous trouvez votre code de récupération, pour un autre appareil, et pouvez retirer vos temps.',
          'Avant de classer un temps, le serveur redistribue vos cartes et vérifie chaque coup ainsi que le chrono.',
          'Dès que le menu affiche «\u00a0Prêt hors ligne\u00a0», vous pouvez jouer des parties classées sans connexion. Les victoires attendent dans Mes victoires et sont envoyées au retour du réseau.',
          'Une victoire suivie par le serveur porte la mention «\u00a0Chrono serveur\u00a0»\u00a0; une victoire hors ligne, «\u00a0Chrono appareil\u00a0».',
          'Une victoire au temps improbable ou au nom déplacé est conservée, mais peut être examinée avant d’être classée. Si le résultat d’un autre joueur semble suspect, appuyez sur le\u00a0! à côté pour le signaler.',
          'Une donne partagée ou un second essai est une partie amicale, et n’entre dans aucun classement.',
        ],
      },
      {
        title: 'Coach, replays et donnes du jour',
        points: [
          'Toutes les donnes ne sont pas gagnables. Choisissez Gagnable, Facile ou Difficile dans le menu, et Redonner passe à une donne qui l’est. La partie reste classée.',
          'Dans une donne facile, les coups simples et naturels mènent loin. Dans une donne difficile, ils s’épuisent vite\u00a0: il faut anticiper, ou annuler.',
          'Le coach dit si vous pouvez encore gagner, montre et explique chaque coup, et vous ramène là où c’était encore possible. Comme il voit les cartes cachées, la partie devient amicale.',
          'Analysez une partie finie depuis son résultat, Mes victoires ou Parties récentes. Vous verrez si la donne était gagnable, le coup perdant, vos pauses et la solution du coach. Ouvrez un moment de la partie pour le revoir, ou pour reprendre de là en partie amicale.',
          'Appuyez sur un temps d’un classement pour revoir cette victoire, puis la défier avec les mêmes cartes.',
          'La donne du jour est la même pour tous, et toujours gagnable. Elle a son propre classement, où compte votre meilleur essai.',
        ],
      },
      {
        title: 'Clavier',
        points: [
          'Les lettres fonctionnent avec toute disposition de clavier, et se désactivent dans Réglages.',
        ],
        keys: [
          ['Tab', 'Entrer sur la table, ou en sortir'],
          ['← →', 'Choisir une pile'],
          ['↑ ↓', 'Choisir une carte de la colonne, ou changer de rangée'],
          ['Entrée, Espace', 'Jouer comme d’un appui, ou piocher'],
          [
            'Maj+Entrée',
            'Prendre des cartes\u00a0; les flèches et Entrée les posent, Échap annule',
          ],
          ['U, Ctrl+Z', 'Annuler'],
          ['Ctrl+Y, Maj+Ctrl+Z', 'Rétablir'],
          ['H', 'Indice'],
          ['D', 'Piocher'],
          ['A', 'Terminer'],
          ['N', 'Redonner'],
        ],
      },
    ],
  },
  review: {
    title: 'Analyse',
    did: {
      stock: 'avez pioché',
      row: 'avez distribué une rangée',
      finish: 'avez appuyé sur Terminer',
      undo: 'avez annulé un coup',
      move: (cards, to) => `avez déplacé ${cards} vers ${to}`,
      home: (card) => `avez monté ${card} aux fondations`,
      take: (cards) => `avez retiré ${cards.join(' et ')}`,
    },
    does: {
      stock: 'pioche',
      row: 'distribue une rangée',
      finish: 'appuie sur Terminer',
      undo: 'annule un coup',
      move: (cards, to) => `déplace ${cards} vers ${to}`,
      home: (card) => `monte ${card} aux fondations`,
      take: (cards) => `retire ${cards.join(' et ')}`,
    },
    wonIn: (time) => `Gagnée en ${time}`,
    watch: 'Revoir la partie',
    seesAll:
      'Contrairement à vous, le solveur voit les cartes cachées. Un coup perdant était peut-être le meilleur pari possible.',
    thinking: 'Le solveur réfléchit…',
    unavailable: 'Impossible de charger le solveur.',
    deal: {
      won: 'Cette donne était gagnable.',
      impossible: 'Cette donne était impossible à gagner, quoi que vous jouiez.',
      unknown: 'Le solveur ne peut pas dire si cette donne était gagnable.',
    },
    yourGame: 'Votre partie',
    attempt: (number) => `Essai ${n(number)}`,
    losingMove: (move, play) => `Le coup ${n(move)} a fait perdre la partie\u00a0: vous ${play}.`,
    winnableAfter: (move) =>
      move > 0
        ? `La partie était encore gagnable après le coup ${n(move)}.`
        : 'La partie était gagnable au départ.',
    winnableAtEnd: (moves) =>
      `La partie était encore gagnable quand vous avez arrêté, après le coup ${n(moves)}.`,
    cannotTellAfter: 'Au-delà, le solveur ne peut pas se prononcer.',
    cannotTellWhich: 'Le solveur ne peut pas désigner le coup perdant, s’il y en a un.',
    cannotTellBetween: (first, last) =>
      `L’un des coups ${n(first)} à ${n(last)} était perdant. Le solveur ne peut pas dire lequel.`,
    lostBy: (move) => `Après le coup ${n(move)}, la partie était perdue.`,
    keptInstead: (play) => `Le coach aurait préservé la victoire\u00a0: il ${play}.`,
    keptFrom: (moves, play) =>
      `De là, le coach gagne en ${plural(moves, { one: '# coup', other: '# coups' })}. D’abord, il ${play}.`,
    withReason: (play, reason) => `${play}. Cela ${reason}`,
    restarted: (moves) =>
      `Vous avez repris au début après ${plural(moves, { one: '# coup', other: '# coups' })}.`,
    tookBack: (moves) =>
      `Vous avez ensuite annulé ${plural(moves, { one: '# coup', other: '# coups' })}.`,
    winnableAgain: 'La partie était donc de nouveau gagnable quand elle a pris fin.',
    pauses: 'Plus longues pauses',
    pause: (length, clock, play) =>
      `À ${clock}, vous avez fait une pause de ${length}, puis vous ${play}.`,
    lastPause: (length, clock) =>
      `À ${clock}, vous avez fait une pause de ${length}, jusqu’à la fin du temps imparti.`,
    seconds: (seconds) => `${seconds}\u00a0s`,
    minutes: (minutes, seconds) => `${n(minutes)}\u00a0min ${n(seconds)}\u00a0s`,
    noPause: 'Aucune pause avant un coup n’a atteint une seconde.',
    comparison: 'Vous et le coach',
    rows: { cards: 'Coups de cartes', stock: 'Pioche', all: 'Total', undone: 'Annulés en plus' },
    notAWin: 'Les coups du coach mènent à la victoire. Les vôtres vont jusqu’où vous avez joué.',
    notShortest: 'La solution du coach est une façon de gagner, pas forcément la plus courte.',
    noLine: 'Le coach n’a pas de solution depuis le début à comparer à votre partie.',
    mine: (move, play) =>
      `Vous avez quitté la solution du coach au coup ${n(move)}\u00a0: vous ${play}.`,
    coach: (move, play) => `Au coup ${n(move)}, le coach ${play}.`,
    next: (play) => `Ensuite, vous ${play}.`,
    won: 'La partie est gagnée.',
    stopped: 'Vous avez joué jusqu’ici.',
    asPlayed: 'La partie telle que vous l’avez jouée, coups annulés compris.',
    playOn: 'Continuer',
    inTheWay: 'Cela mettrait fin à votre partie amicale en cours sur cette donne.',
    replace: 'Y mettre fin et continuer',
    underWay:
      'Cette partie n’est pas finie. L’analyse dévoile la donne\u00a0: il faut donc d’abord y mettre fin, comme avec Redonner.',
    otherTry:
      'Vous rejouez cette donne pour le classement du jour. Finissez ou quittez cette autre partie avant d’analyser celle-ci.',
    backToGame: 'Retour à la partie',
    giveUp: 'Quitter la partie et l’analyser',
    notEnded: 'Stockage plein ou bloqué\u00a0: impossible de mettre fin à la partie.',
    missing:
      'Cet appareil n’a pas les coups de cette partie. Il conserve toutes les victoires, et les dernières parties non gagnées.',
    broken: 'Les coups enregistrés de cette partie sont illisibles.',
    noPoint: 'Ce moment n’existe pas dans cette analyse.',
    none: 'Les parties gagnées, quittées ou arrivées au bout du temps s’afficheront ici.',
    dealtAt: (when) => `Jouée le ${when}`,
    recentMeans: 'Choisissez une partie à analyser. La liste reste sur cet appareil.',
  },
});

export const loading: Loading = {
  late: 'Chargement en cours…',
  failed:
    'Une partie de l’appli n’a pas pu être chargée. Nouvel essai… Vos parties et victoires sont conservées.',
};
