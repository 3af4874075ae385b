const en = {
  names: 'Pairings by name',
  results: 'Results',
  standings: 'Standings',
  shown: 'Screens in the cycle',
  page: (page: number, count: number): string => `${page} of ${count}`,
  previous: 'Previous screen',
  next: 'Next screen',
  pause: 'Pause',
  play: 'Go on',
  fullScreen: 'Full screen',
  offline: 'No connection: this may be out of date.',
}

const nl: typeof en = {
  names: 'Indeling op naam',
  results: 'Uitslagen',
  standings: 'Stand',
  shown: 'Schermen die aan de beurt komen',
  page: (page, count) => `${page} van ${count}`,
  previous: 'Vorig scherm',
  next: 'Volgend scherm',
  pause: 'Pauzeren',
  play: 'Doorgaan',
  fullScreen: 'Volledig scherm',
  offline: 'Geen verbinding: dit kan achterlopen.',
}

const az: typeof en = {
  names: 'Ad üzrə püşk',
  results: 'Nəticələr',
  standings: 'Turnir cədvəli',
  shown: 'Növbə ilə göstərilən ekranlar',
  page: (page, count) => `${page} / ${count}`,
  previous: 'Əvvəlki ekran',
  next: 'Növbəti ekran',
  pause: 'Dayandır',
  play: 'Davam et',
  fullScreen: 'Tam ekran',
  offline: 'Bağlantı yoxdur: məlumat köhnə ola bilər.',
}

export const hallText = { en, nl, az }
