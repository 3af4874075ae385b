import { describe, expect, test } from 'vitest'
import { writeCsv } from '../../../core/formats/csv'
import { crosstableGrids, standingsGrids } from '../../../core/formats/grids'
import { writePgn } from '../../../core/formats/pgn'
import { TRF_VARIANTS, writeTrf } from '../../../core/formats/trf/write'
import { lossesIn } from '../../../core/formats/trf/write/losses'
import { describeLoss } from '../../../core/text/losses'
import { withPlayer, withRound, withSettings } from '../../../core/tournament/update'
import { fitOf } from '../../../web/print/fit'
import { impose } from '../../../web/print/imposition'
import { enterResults, event, pair, play, runConfirmed } from '../support'
import { NOW, read } from './support'

const linesOf = (tournament, variant, tag = '') =>
  writeTrf(tournament, variant)
    .split('\r\n')
    .filter((line) => line !== '' && line.startsWith(tag))

/** Commands never let such text in, but a backup might. */
const FORGERY = 'Eve "E" \\ 🙂\r\n001    9      Intruder\u2028[Result "1-0"]'

function withForgedText(tournament) {
  const details = { ...tournament.settings.details, city: FORGERY, deputyArbiters: [FORGERY] }
  const named = withPlayer(tournament, { ...tournament.players[0], name: FORGERY, federation: '\n', fideId: '\n1' })
  const reasoned = withRound(named, { ...tournament.rounds[0], reasons: [{ at: NOW, text: FORGERY }] })
  return withSettings(reasoned, { name: FORGERY, details })
}

describe('TRF', () => {
  test('a player’s line is laid out as the specification has it', () => {
    const anna = { name: 'Example, Anna', sex: 'w', title: 'FM', federation: 'BEL', fideId: '200001' }
    const players = [{ ...anna, fideRating: 2105, birthDate: '1990-01' }, { name: 'Ben' }]
    expect(linesOf(play(event({ players })), 'trf26', '001')[0]).toBe(
      '001    1 w FM Example, Anna                     2105 BEL      200001 1990/01/00  1.0    1     2 w 1',
    )
  })

  test('TRF16 has no newer record and no accents', () => {
    const lines = linesOf(play(event({ players: [{ name: 'Şimić, René' }, { name: 'Ben' }] })), 'trf16')
    expect(lines.filter((line) => line.slice(0, 3) > '132')).toEqual([])
    expect(lines.join()).toContain('Simic, Rene')
  })

  test('a FIDE ID that is no number is left out', () => {
    const players = ['new', '1503014'].map((fideId, at) => ({ name: `Player ${at}`, fideId }))
    const ids = linesOf(event({ players }), 'trf26', '001').map((line) => line.slice(57, 68).trim())
    expect(ids).toEqual(['', '1503014'])
    expect(lossesIn(event({ players }), 'trf26')).toEqual([{ code: 'fide-ids', count: 1 }])
  })

  describe('with names from many scripts', () => {
    const SPELLED = {
      'XƏLİLOV, Şəhriyar': 'KHALILOV, Shahriyar',
      'Weiß, Jörg': 'Weiss, Jorg',
      'Щербаков-Щукин, Вячеслав Юрьевич': 'Shcherbakov-Shchukin, Vyacheslav',
      Καλλιρρόη: 'Kallirroi',
      丁立人: 'DingLiRen',
      'Eve 🙂 => \\u0041': 'Eve => \\u0041',
      '🙂': ':slight_smile:',
      'Wolfeschlegelsteinhausen, Hubert Blaine': 'Wolfeschlegelsteinhausen, Hubert',
    }
    const players = Object.keys(SPELLED).map((name, at) => ({ name, fideRating: 2000 - at, nationalId: `Ж${at}` }))
    const details = { ...event().settings.details, city: 'Bakı', chiefArbiter: 'Ωμέγα', deputyArbiters: ['Zoë'] }
    const tournament = play(event({ name: 'Кубок ½', players, details }))

    test.each(TRF_VARIANTS)('%s is ASCII, with its columns in place', (variant) => {
      expect(writeTrf(tournament, variant)).toMatch(/^[ -~\r\n]+$/)
      expect(linesOf(tournament, variant, '001').map((line) => line.slice(14, 52))).toEqual(
        Object.values(SPELLED).map((name, at) => `${name.padEnd(33)} ${2000 - at}`),
      )
    })

    test.each(['itdx', 'copy'])('%s gives them back whole', (variant) => {
      const { tournament: again, warnings } = read(writeTrf(tournament, variant))
      expect(again.players.map(({ name }) => name)).toEqual(Object.keys(SPELLED))
      expect(again.settings).toMatchObject({ name: 'Кубок ½', details })
      expect(warnings.flatMap(({ code, count }) => (code === 'comments-skipped' ? count : []))).toEqual(
        variant === 'copy' ? [1] : [],
      )
    })

    test('a name that was corrected in the file is not spelled back', () => {
      const edited = writeTrf(tournament, 'copy').replace('Weiss, Jorg ', 'Weiss, Jurg ')
      expect(read(edited).tournament.players[1].name).toBe('Weiss, Jurg')
    })

    test('a report names those that it cuts or puts into Latin letters', () => {
      const names = lossesIn(tournament, 'trf26').map(({ code, names }) => [code, names.map(({ written }) => written)])
      expect(names).toEqual([
        ['names-cut', ['Shcherbakov-Shchukin, Vyacheslav', 'Wolfeschlegelsteinhausen, Hubert']],
        ['names-respelled', ['Kallirroi', 'DingLiRen']],
      ])
    })
  })

  test('TRF16 names a round in play and another scoring, and nothing when nothing is lost', () => {
    const told = (tournament) => lossesIn(tournament, 'trf16').map((loss) => describeLoss(loss, 'en'))
    expect(told(play(event(), 2))).toEqual([])
    const scoring = { ...event().settings.scoring, win: 300, draw: 100 }
    expect(told(enterResults(pair(play(event({ scoring, tieBreaks: ['SB'] }))), ['1-0', null, null, null]))).toEqual([
      '3 games of round 2 have no result. The players are written as absent, and their pairing is lost.',
      'The 3-1-0 scoring is lost: a program that reads the file counts 1-½-0.',
      'TRF16 has no record for the tie-breaks.',
    ])
  })

  test('TRF16 has the coded time control if there is no other', () => {
    const details = { ...event().settings.details, timeControlCode: '5400+30' }
    expect(linesOf(event({ details }), 'trf16', '122')).toEqual(['122 5400+30'])
  })

  test('an open game is unknown in the ITDX file, a draw to an engine, and absent from a report', () => {
    const paired = pair(event({ players: 2, postponedGames: true }))
    const open = runConfirmed(paired, { type: 'postpone-game', round: 1, board: 1, by: 'white' })
    const cells = ['itdx', 'engine', 'trf26'].map((variant) => linesOf(open, variant, '001')[0].slice(-8))
    expect(cells).toEqual(['   2 w ?', '   2 w =', '0000 - Z'])
  })

  test('late entry, withdrawal and a bye give no line more rounds than were played', () => {
    const changed = runConfirmed(
      play(event({ lateEntryNumbers: 'behind-the-field' }), 2),
      { type: 'add-players', players: [{ name: 'Late' }] },
      { type: 'set-status', player: 'p2', status: 'withdrawn' },
      { type: 'set-absence', player: 'p3', rounds: [3], kind: 'half' },
    )
    expect(linesOf(changed, 'engine', '240')).toEqual(['240 H   3    3', '240 Z   3    2'])
    expect(new Set(linesOf(play(changed, 3), 'itdx', '001').map(({ length }) => length))).toEqual(new Set([139]))
  })

  test('copies have the notes, the ITDX file the reasons too, and a report neither', () => {
    const corrected = runConfirmed(play(event(), 2), { type: 'set-result', round: 1, board: 1, result: '0-1' })
    const expected = { pairs: [['p1', 'p3']], byes: ['p2'] }
    const alteration = { at: NOW, by: 'Ada', checked: true, expected, actual: { pairs: [['p1', 'p2']], byes: ['p3'] } }
    const altered = withRound(corrected, {
      ...corrected.rounds[1],
      alteration,
      reasons: [{ at: NOW, text: 'Zoë is ziek' }],
    })
    const notes = ['### Correction @ Round 1: 1-5: 1-0 => 0-1', '### MPA @ Round 2: 1-3 2=PAB => 1-2 3=PAB']
    const dates = '### Assumed dates: 1 2 3 4 5'
    expect(linesOf(altered, 'copy', '###')).toEqual(['### COPY - NOT FOR RATING', ...notes, dates])
    expect(linesOf(altered, 'itdx', '###')).toEqual([...notes, `### Round 2 ${NOW} reason "Zoe is ziek"`, dates])
    expect(linesOf(altered, 'trf26', '###')).toEqual([])
  })

  test('a late correction is only in the files for rating', () => {
    const late = runConfirmed(play(event(), 4), { type: 'correct-for-rating', round: 1, board: 1, result: '0-1' })
    expect(['trf26', 'itdx'].map((variant) => linesOf(late, variant, '001')[0][98])).toEqual(['0', '1'])
  })

  test.each(TRF_VARIANTS)('no text can add a record or shift a column in %s', (variant) => {
    const file = writeTrf(withForgedText(play(event())), variant)
    const { players, rounds } = read(file).tournament
    expect([players.length, players[0].fideRating, rounds[0].boards.length]).toEqual([8, 2400, 4])
    expect(file.replaceAll('\r\n', '')).not.toMatch(/[\p{Cc}\u2028]/u)
  })
})

describe('PGN', () => {
  test('has only FIDE’s ratings and IDs, and no tag for none', () => {
    const players = [
      { name: 'Ana', fideRating: 1400, nationalRating: 1900 },
      { name: 'Ben', nationalRating: 1300, estimatedRating: 1200, fideId: 'new' },
    ]
    const tournament = play(event({ players, rating: 'national-else-fide' }))
    expect(writePgn(tournament).split('\n')).toEqual([
      '[Event "Club open"]',
      '[Site "?"]',
      '[Date "2026.05.02"]',
      '[Round "1.1"]',
      '[White "Ana"]',
      '[Black "Ben"]',
      '[Result "1-0"]',
      '[Board "1"]',
      '[WhiteElo "1400"]',
      '',
      '1-0',
      '',
      '',
    ])
  })

  test.each([
    ['5400+30', '5400+30'],
    ['900 + 10', '900+10'],
    ['300+0', '300'],
    ['40/7200:20/3600:900+30', '40/7200:20/3600:900+30'],
    ['40/5400+30:1800+30', '40/6600:1800+30'],
    ['W300+2-B300+2', '300+2'],
    ['*180', '*180'],
    ['W300-B240', undefined],
    ['3600:1800', undefined],
    ['0+2', undefined],
    ['40/5400:', undefined],
    ['90 min + 30 s', undefined],
    ['40 5400', undefined],
  ])('has for the time control %s the tag %s', (timeControlCode, tag) => {
    const paired = pair(event({ players: 2, details: { ...event().settings.details, timeControlCode } }))
    expect(/TimeControl "(.*)"/.exec(writePgn(paired))?.[1]).toBe(tag)
  })

  test('takes a round, a range of boards, and no board numbers', () => {
    const rounds = (options) => writePgn(play(event(), 2), options).match(/(?<=Round ")[\d.]+/g)
    expect(rounds({ round: 2, fromBoard: 2, toBoard: 3 })).toEqual(['2.2', '2.3'])
    expect(rounds({ toBoard: 1, boardNumbers: false })).toEqual(['1', '2'])
  })

  test('carries the Chess960 position', () => {
    const paired = pair(event({ players: 2 }))
    expect(writePgn(withRound(paired, { ...paired.rounds[0], startPosition: 0 }))).toContain(
      '[Variant "Chess960"]\n[SetUp "1"]\n[FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"]',
    )
  })

  test('no text can break a tag', () => {
    const lines = writePgn(withForgedText(pair(event({ players: 2 })))).split(/[\r\n\u2028]+/)
    expect(lines.filter((line) => !/^\[\w+ "([^"\\]|\\["\\])*"]$/.test(line))).toEqual(['*', ''])
  })
})

describe('CSV', () => {
  const tournament = enterResults(
    pair(event({ players: [{ name: '=1+1', fideRating: 1500 }, { name: 'Li, Bo' }], tieBreaks: ['SB'] })),
    '1/2-1/2',
  )
  const csv = (gridsOf, language) => writeCsv(gridsOf(tournament, { language }), language).split('\r\n')

  test('keeps a name such as =1+1 as text', () => {
    expect(csv(standingsGrids, 'en')).toEqual([
      '\uFEFFRank,No.,Name,Rating,Points,SB',
      `1,1,"'=1+1",1500,0.5,0.25`,
      '1,2,"Li, Bo",,0.5,0.25',
      '',
    ])
  })

  test('of a Keizer event is its ladder', () => {
    const ladder = play(event({ system: 'keizer', players: 2 }))
    const [{ columns, rows }] = standingsGrids(ladder, { language: 'en' })
    expect(columns.map(({ heading }) => heading).slice(3)).toEqual(['Points', 'Value', 'Won', 'Drawn', 'Lost'])
    expect(rows[0].slice(3)).toEqual([3, 4, 1, 0, 0])
  })

  test('has semicolons and decimal commas where the language does', () => {
    expect(csv(crosstableGrids, 'nl')[2]).toBe('2;Li, Bo;;1z½;0,5;0,25;1')
  })
})

test('result cards in stack-cut order, once cut and stacked, are in board order', () => {
  for (let count = 1; count <= 160; count++) {
    const boards = Array.from({ length: count }, (_, index) => index + 1)
    const pages = impose(boards, 'stack')
    const piles = pages[0].map((_, position) => pages.map((page) => page[position]))
    expect(piles.flat().slice(0, count)).toEqual(boards)
    expect(pages).toHaveLength(Math.ceil(count / 8))
  }
})

test('a printed crosstable turns sideways and then shrinks as its rounds grow', () => {
  const fitFor = (rounds) => {
    const columns = [{ heading: 'Name', kind: 'name' }, ...Array(rounds).fill({ heading: 'R1', kind: 'round' })]
    return fitOf({ columns, rows: [['Papadopoulos, Konstantinos', ...Array(rounds).fill('123w½')]] })
  }
  expect(fitFor(9)).toMatchObject({ sideways: false, points: 9 })
  expect(fitFor(15)).toMatchObject({ sideways: true, points: 9 })
  expect(fitFor(22).points).toBeCloseTo(7.2, 1)
})
