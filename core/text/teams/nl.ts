import { formatPoints } from '../../model/points'
import { counted } from '../catalogue'
import { nameList } from '../facts'
import { editLine, type en, scoreLine, teams } from './en'

export const nl: typeof en = {
  refusals: {
    'not-a-team-event': () => 'Dit is geen teamtoernooi.',
    'no-such-team': () => 'Dat team staat niet in het toernooi. Misschien is het zojuist verwijderd.',
    'no-such-match': (f) => `Ronde ${f.round} heeft geen wedstrijd ${f.match}.`,
    'team-name-is-taken': (f) => `Er is al een team dat ${f.name} heet.`,
    'player-has-a-team': (f) => `${f.name} speelt al voor ${f.team}.`,
    'rosters-are-locked': () => 'De FIDE-modus heeft de spelerslijsten vastgezet, want ronde 1 is ingedeeld.',
    'team-was-paired': (f) => `${f.team} is in ronde ${f.round} ingedeeld en blijft staan. Trek het team terug.`,
    'team-numbers-are-final': () => 'Teamnummers liggen vast zodra ronde 1 is ingedeeld (C.04.6 1.1.3).',
    'absent-team-forfeits': () => 'Een rondtoernooi kent geen byes. Een team dat niet komt verliest reglementair.',
    'match-has-results': (f) => `${teams(f)} heeft al een uitslag. Wis die eerst.`,
    'not-on-the-roster': (f) => `Een opstelling noemt elke speler één keer, uit de spelerslijst van ${f.team}.`,
    'line-up-is-too-long': (f) => `Een wedstrijd heeft maar ${counted(f.boards, 'bord', 'borden')}.`,
    'match-score-is-too-high': (f) => `Een wedstrijd heeft maar ${formatPoints(f.most)} bordpunten te verdelen.`,
    'nobody-scored': (f) =>
      `${scoreLine(f.score)} is geen gelijkspel. Is er niet gespeeld, laat dan beide teams reglementair verliezen.`,
    'match-score-is-impossible': (f) =>
      `Met ${counted(f.boards, 'partij', 'partijen')} kan het geen ${scoreLine(f.score)} worden: winst telt voor ` +
      `${formatPoints(f.win)} en remise voor ${formatPoints(f.draw)}.`,
    'player-has-not-left': (f) => `${f.name} doet nog mee aan het toernooi. Wijzig de opstelling zelf.`,
    'team-has-a-match': (f) => `${f.team} heeft in deze ronde al een wedstrijd.`,
  },
  warnings: {
    'teams-are-short': (f) =>
      `Deze teams vullen geen ${counted(f.boards, 'bord', 'borden')} en verliezen de rest: ${nameList(f.names)}.`,
    'roster-changes-after-start': (f) =>
      `Dit wijzigt de spelerslijst van ${f.team} na de start. Gemaakte opstellingen blijven staan.`,
    'forfeit-overrules-results': (f) =>
      `${teams(f)} heeft uitslagen. Die blijven staan, maar dit besluit beslist, en een uitgestelde partij vervalt.`,
    'match-score-falls-short': (f) =>
      `${scoreLine(f.score)} is te weinig voor ${counted(f.boards, 'gespeelde partij', 'gespeelde partijen')}. ` +
      'Het klopt alleen als er punten naar geen van beide teams gingen, zoals bij een bord dat beide leeg lieten.',
    'teams-met-before': (f) => `${f.white} en ${f.black} speelden al tegen elkaar in ronde ${f.metIn} (C.04.6 2.1.1).`,
    'teams-are-kept-apart': (f) => `Een regel van dit toernooi houdt ${f.white} en ${f.black} uit elkaar.`,
    'erases-match-results': (f) => `Dit wist de uitslagen van ${teams(f)}.`,
  },
  log: {
    'teams-added': (f) => `${f.names.length === 1 ? 'Team' : 'Teams'} ingeschreven: ${nameList(f.names)}.`,
    'team-renamed': (f) => `Teamnaam gewijzigd: ${f.from} → ${f.name}.`,
    'team-removed': (f) => `${f.team} met zijn spelers verwijderd.`,
    'roster-set': (f) => `Spelerslijst van ${f.team}: ${nameList(f.names) || 'niemand'}.`,
    'teams-numbered': (f) => `Teams genummerd ${f.byRating ? 'op rating' : 'met de hand'}: ${nameList(f.names)}.`,
    'matches-paired': (f) =>
      `Ronde ${f.round} ingedeeld (FIDE Zwitsers voor teams): ${counted(f.matches, 'wedstrijd', 'wedstrijden')}.`,
    'line-up-set': (f) => `Ronde ${f.round}, opstelling van ${f.team}: ${nameList(f.names) || 'niemand'}.`,
    'match-forfeited': (f) => {
      if (!f.by) return `Ronde ${f.round}, ${teams(f)}: reglementair verlies ingetrokken.`
      return `Ronde ${f.round}, ${teams(f)}: reglementair verloren door ${f.by === 'both' ? 'beide teams' : f[f.by]}.`
    },
    'match-score-set': (f) => `Ronde ${f.round}, ${teams(f)}: ${f.score ? scoreLine(f.score) : 'uitslag gewist'}.`,
    'matches-edited': (f) => `Ronde ${f.round} met de hand aangepast: ${editLine(f, 'speelt niet')}.`,
  },
}
