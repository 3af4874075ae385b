import { counted } from '../../core/text/catalogue'

const en = {
  saved: (count: number) => `Saved ${counted(count, 'result', 'results')} that had been waiting in this browser.`,
  refused: 'A result that was waiting in this browser was not saved',
  board: (round: number, board: number) => `Round ${round}, board ${board}`,
  cleared: 'no result',
  dismiss: 'Dismiss',
}

const nl: typeof en = {
  saved: (count) => `${counted(count, 'wachtende uitslag', 'wachtende uitslagen')} uit deze browser alsnog bewaard.`,
  refused: 'Een uitslag die in deze browser wachtte, is niet bewaard',
  board: (round, board) => `Ronde ${round}, bord ${board}`,
  cleared: 'geen uitslag',
  dismiss: 'Sluiten',
}

const az: typeof en = {
  saved: (count) => `Bu brauzerdə gözləyən ${count} nəticə saxlanıldı.`,
  refused: 'Bu brauzerdə gözləyən nəticə saxlanılmadı',
  board: (round, board) => `Tur ${round}, lövhə ${board}`,
  cleared: 'nəticə yoxdur',
  dismiss: 'Bağla',
}

export const leftOverText = { en, nl, az }
