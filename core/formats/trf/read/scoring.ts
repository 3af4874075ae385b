import type { Scoring, TeamSettings } from '../../../model'
import { STANDARD_SCORING } from '../../../model/defaults'
import type { Points } from '../../../model/points'
import type { Warn } from '../../findings'
import { columns, pointsValue, type Records, type TrfRecord, unreadable } from './records'

type Values = Partial<Record<string, Points>>

/** The letters of 162 and the `BB?` lines, and the keys of `XXS`, by what they set. */
const KEYS: Partial<Record<string, readonly string[]>> = {
  W: ['win'],
  D: ['draw'],
  L: ['loss'],
  A: ['zeroPointBye', 'forfeitLoss'],
  Z: ['zeroPointBye', 'forfeitLoss'],
  P: ['pairingAllocatedBye'],
  X: ['otherDraw'],
  BBW: ['win'],
  BBD: ['draw'],
  BBL: ['loss'],
  BBZ: ['zeroPointBye'],
  BBF: ['forfeitLoss'],
  BBU: ['pairingAllocatedBye'],
  WW: ['win'],
  WD: ['draw'],
  WL: ['loss'],
  BW: ['blackWin'],
  BD: ['blackDraw'],
  BL: ['blackLoss'],
  FW: ['forfeitWin'],
  FPB: ['fullPointBye'],
  HPB: ['halfPointBye'],
  FL: ['forfeitLoss'],
  ZPB: ['zeroPointBye'],
  PAB: ['pairingAllocatedBye'],
}

/** Values that a file may set apart, but that are one here. */
const FOLLOWERS = {
  win: ['blackWin', 'forfeitWin', 'fullPointBye'],
  draw: ['blackDraw', 'halfPointBye', 'otherDraw'],
  loss: ['blackLoss'],
} as const

function keyedPoints(record: TrfRecord): [key: string, points: Points][] {
  const text = columns(record, 5).toUpperCase()
  if (record.tag.startsWith('BB')) return [[record.tag, pointsValue(record, text)]]
  const words = text.match(/[A-Z]+|[^A-Z\s=]+/g) ?? []
  if (words.length % 2 === 1) unreadable(record, text)
  return words.flatMap((key, at) => (at % 2 === 0 ? [[key, pointsValue(record, words[at + 1] ?? '')]] : []))
}

export function readScoring(records: Records, warn: Warn): Scoring {
  const values: Values = {}
  for (const record of records('162', 'XXS', 'BBW', 'BBD', 'BBL', 'BBZ', 'BBF', 'BBU')) {
    // JaVaFo leaves the pairing-allocated bye at one point, whatever a win is worth.
    if (record.tag === 'XXS') values.pairingAllocatedBye ??= STANDARD_SCORING.pairingAllocatedBye
    for (const [key, points] of keyedPoints(record)) {
      if (points < 0) unreadable(record, columns(record, 5))
      for (const name of KEYS[key] ?? unreadable(record, key)) values[name] = points
    }
  }
  const win = values.win ?? STANDARD_SCORING.win
  const scoring: Scoring = {
    win,
    draw: values.draw ?? STANDARD_SCORING.draw,
    loss: values.loss ?? 0,
    pairingAllocatedBye: values.pairingAllocatedBye ?? win,
    zeroPointBye: values.zeroPointBye ?? 0,
    forfeitLoss: values.forfeitLoss ?? 0,
  }
  const differs = (['win', 'draw', 'loss'] as const).some((leader) =>
    FOLLOWERS[leader].some((name) => (values[name] ?? scoring[leader]) !== scoring[leader]),
  )
  if (differs) warn({ code: 'scoring-simplified' })
  return scoring
}

export function readMatchPoints(records: Records, standard: TeamSettings['matchPoints']): TeamSettings['matchPoints'] {
  const values = new Map<string, Points>()
  for (const record of records('362')) {
    for (const [key, points] of keyedPoints(record)) {
      values.set(/^T[WDL]$/.test(key) && points >= 0 ? key : unreadable(record, key), points)
    }
  }
  return {
    win: values.get('TW') ?? standard.win,
    draw: values.get('TD') ?? standard.draw,
    loss: values.get('TL') ?? standard.loss,
  }
}
