import type { Colour } from '../../../model'
import type { ColourRule } from '../engine/colours'

const colourRules: Record<ColourRule, string> = {
  '4.3.1': 'neither team had played, so the initial colour and the team numbers decide',
  '4.3.2': 'only one of the two had a colour preference',
  '4.3.3': 'the two preferred opposite colours',
  '4.3.4': 'the strong preference outweighs the mild one',
  '4.3.5': 'it had had White less often, on balance',
  '4.3.6': 'it had Black the last time that the two had different colours',
  '4.3.7': 'the higher-placed team gets its preference',
  '4.3.8': 'the higher-placed team alternates',
  '4.3.9': 'the team that has played alternates',
}

const en = {
  byHand: 'The arbiter made this match by hand.',
  table: (size: number, round: number, pair: string) =>
    `Round ${round} of the Berger table for ${size} teams has ${pair}, White first (C.05 Annex 1).`,
  reversed: (cycle: number) => `Cycle ${cycle} reverses the colours.`,
  scoregroup: (score: string, teams: string) =>
    `The highest teams still to be paired had a score of ${score}: ${teams}.`,
  upfloaters: (teams: string) =>
    `So that everyone could be paired, the fewest and highest teams from below joined them: ${teams} (C.04.6 3.5).`,
  onlyPair: 'That left these two together.',
  firstPairing: (denied: number) =>
    'Of the pairings without a rematch that suit colours and floats best, this is the first in the fixed order, ' +
    `which starts with the upper half against the lower (C.04.6 3.6).${denied > 0 ? ` Preferences denied: ${denied}.` : ''}`,
  wish: (team: string, colour: Colour) => `${team} preferred ${colour === 'white' ? 'White' : 'Black'}.`,
  colours: (team: string, why: string, rule: string) => `${team} has White on board 1: ${why} (C.04.6 ${rule}).`,
  colourRules,
  bye: (team: string) =>
    `${team} got the bye first: of those who could take it, the lowest score, then the most matches played, ` +
    'then the largest number (C.04.6 3.4).',
}

const nl: typeof en = {
  byHand: 'De arbiter heeft deze wedstrijd met de hand gemaakt.',
  table: (size, round, pair) => `Ronde ${round} van de Bergertabel voor ${size} teams heeft ${pair}, Wit eerst (C.05).`,
  reversed: (cycle) => `In omloop ${cycle} zijn de kleuren omgedraaid.`,
  scoregroup: (score, teams) => `De hoogste nog in te delen teams hadden een score van ${score}: ${teams}.`,
  upfloaters: (teams) =>
    `Om iedereen te kunnen indelen kwamen er zo min en zo hoog mogelijk bij: ${teams} (C.04.6 3.5).`,
  onlyPair: 'Zo bleven deze twee over.',
  firstPairing: (denied) =>
    'Van de indelingen zonder herhaling die het best bij kleuren en floats passen is dit de eerste in de vaste ' +
    `volgorde, die begint met bovenste tegen onderste helft (C.04.6 3.6).${denied > 0 ? ` Niet vervuld: ${denied}.` : ''}`,
  wish: (team, colour) => `${team} had een voorkeur voor ${colour === 'white' ? 'Wit' : 'Zwart'}.`,
  colours: (team, why, rule) => `${team} heeft Wit aan bord 1: ${why} (C.04.6 ${rule}).`,
  colourRules: {
    '4.3.1': 'geen van beide had gespeeld, dus de beginkleur en de teamnummers beslissen',
    '4.3.2': 'maar één van de twee had een kleurvoorkeur',
    '4.3.3': 'de twee wilden verschillende kleuren',
    '4.3.4': 'de sterke voorkeur gaat voor de lichte',
    '4.3.5': 'het had per saldo minder vaak Wit',
    '4.3.6': 'het had Zwart toen de twee voor het laatst verschillende kleuren hadden',
    '4.3.7': 'het hoger geplaatste team krijgt zijn voorkeur',
    '4.3.8': 'het hoger geplaatste team wisselt van kleur',
    '4.3.9': 'het team dat al speelde wisselt van kleur',
  },
  bye: (team) =>
    `${team} kreeg vooraf de bye: van wie die mocht hebben de laagste score, dan de meeste wedstrijden, ` +
    'dan het hoogste nummer (C.04.6 3.4).',
}

const az: typeof en = {
  byHand: 'Bu matçı hakim əl ilə qurub.',
  table: (size, round, pair) => `${size} komanda üçün Berger cədvəli, tur ${round}: ${pair}, ağlar əvvəldə (C.05).`,
  reversed: (cycle) => `Dövrə ${cycle}: rənglər dəyişir.`,
  scoregroup: (score, teams) => `Püşklənməmiş ən yuxarı komandaların ${score} xalı var idi: ${teams}.`,
  upfloaters: (teams) =>
    `Hamı püşklənsin deyə aşağıdan ən az sayda, ən yüksək komandalar qoşuldu: ${teams} (C.04.6 3.5).`,
  onlyPair: 'Beləliklə, bu iki komanda qaldı.',
  firstPairing: (denied) =>
    'Təkrar görüşsüz, rəng və flot baxımından ən yaxşı püşklər arasında bu, yuxarı yarının aşağı yarıya qarşı ' +
    `oynaması ilə başlayan sırada birincidir (C.04.6 3.6).${denied > 0 ? ` Ödənməyən üstünlüklər: ${denied}.` : ''}`,
  wish: (team, colour) => `${team} ${colour === 'white' ? 'ağlara' : 'qaralara'} üstünlük verirdi.`,
  colours: (team, why, rule) => `${team} birinci lövhədə ağlarla oynayır: ${why} (C.04.6 ${rule}).`,
  colourRules: {
    '4.3.1': 'heç biri oynamamışdı, ona görə ilkin rəng və komanda nömrələri həll edir',
    '4.3.2': 'yalnız birinin rəng üstünlüyü var idi',
    '4.3.3': 'komandalar fərqli rəngləri istəyirdi',
    '4.3.4': 'güclü üstünlük zəifdən öndədir',
    '4.3.5': 'o, ağlarla daha az oynayıb',
    '4.3.6': 'rəngləri sonuncu dəfə fərqli olanda o, qaralarla oynayıb',
    '4.3.7': 'yuxarıdakı komandanın üstünlüyü ödənir',
    '4.3.8': 'yuxarıdakı komanda rəngini dəyişir',
    '4.3.9': 'artıq oynamış komanda rəngini dəyişir',
  },
  bye: (team) =>
    `Əvvəlcə ${team} bay aldı: hüququ olanlar arasında ən az xal, sonra ən çox matç, ` +
    'sonra ən böyük nömrə (C.04.6 3.4).',
}

export const teamAccountText = { en, nl, az }
