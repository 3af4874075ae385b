export { opensWithChildren, type PublicChoice } from './choice'
export { askBeforePublishing, createFirstPublication } from './FirstPublication'
export { WhatShows } from './WhatShows'
