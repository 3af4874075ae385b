import { z } from 'zod'
import { line, paragraphs } from './fields'
import { INFORMATION_LENGTHS as MOST } from './limits'

/** What the announcement of an event says besides its dates and rules. All of it is public, and any of it may be empty. */
export const informationSchema = z.strictObject({
  description: paragraphs(MOST.description),
  venue: line(MOST.venue),
  /** Sections in different rooms may use the same board numbers. */
  room: line(MOST.room),
  address: paragraphs(MOST.address),
  fee: paragraphs(MOST.fee),
  prizes: paragraphs(MOST.prizes),
  /** How and by when to enter. */
  entry: paragraphs(MOST.entry),
  regulations: paragraphs(MOST.regulations),
  organiser: line(MOST.organiser),
  contact: paragraphs(MOST.contact),
})
