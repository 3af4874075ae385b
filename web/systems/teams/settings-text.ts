const en = {
  boards: 'Boards per match',
  boardColours: 'Colours of the first-named team',
  boardColoursHint: 'W or B for each board, starting with W.',
  matchPoints: { win: 'Match won', draw: 'Match drawn', loss: 'Match lost' },
  primaryScore: 'Ranked and paired on',
  scores: { 'match-points': 'Match points', 'game-points': 'Game points' },
  colourPreferences: 'Colour preferences',
  preferenceTypes: { 'type-a': 'Type A: simple', 'type-b': 'Type B: strong and mild', none: 'None' },
  secondaryScore: 'The other score helps to allocate colours',
  byeIsDraw: 'The pairing-allocated bye is worth a drawn match',
  byePoints: { matchPoints: 'Match points for the bye', gamePoints: 'Game points for the bye' },
}

const nl: typeof en = {
  boards: 'Borden per wedstrijd',
  boardColours: 'Kleuren van het eerstgenoemde team',
  boardColoursHint: 'W (wit) of B (zwart) per bord, te beginnen met W.',
  matchPoints: { win: 'Gewonnen', draw: 'Gelijkspel', loss: 'Verloren' },
  primaryScore: 'Stand en indeling op',
  scores: { 'match-points': 'Matchpunten', 'game-points': 'Bordpunten' },
  colourPreferences: 'Kleurvoorkeuren',
  preferenceTypes: { 'type-a': 'Type A: eenvoudig', 'type-b': 'Type B: sterk en licht', none: 'Geen' },
  secondaryScore: 'De andere score telt mee bij het toewijzen van kleuren',
  byeIsDraw: 'De indelingsbye is een gelijkspel waard',
  byePoints: { matchPoints: 'Matchpunten voor de bye', gamePoints: 'Bordpunten voor de bye' },
}

const az: typeof en = {
  boards: 'Matçda lövhələrin sayı',
  boardColours: 'Birinci yazılan komandanın rəngləri',
  boardColoursHint: 'Hər lövhə üçün W (ağ) və ya B (qara); W ilə başlayır.',
  matchPoints: { win: 'Qələbə', draw: 'Heç-heçə', loss: 'Məğlubiyyət' },
  primaryScore: 'Sıralama və püşkün əsası',
  scores: { 'match-points': 'Matç xalları', 'game-points': 'Partiya xalları' },
  colourPreferences: 'Rəng üstünlükləri',
  preferenceTypes: { 'type-a': 'A tipi: sadə', 'type-b': 'B tipi: güclü və zəif', none: 'Yoxdur' },
  secondaryScore: 'Rənglər bölünərkən ikinci xal da nəzərə alınır',
  byeIsDraw: 'Püşk bayı heç-heçə bitmiş matç qədər xal verir',
  byePoints: { matchPoints: 'Bay üçün matç xalı', gamePoints: 'Bay üçün partiya xalı' },
}

export const matchSettingsText = { en, nl, az }
