import { pairingJob } from '../commands/pairing-job'
import { explanationJob } from '../explain/job'
import { resumeMoves } from '../moves/deliver'
import type { JobDefinitions } from '../object/job-definition'
import type { Features } from '../object/writer'
import { previewJob } from '../preview/job'
import { forgetPreview } from '../preview/store'
import { changeAccess } from './change-access'
import { summaryOf } from './summary'

export const JOBS: JobDefinitions = {
  pairing: pairingJob,
  preview: previewJob,
  explanation: explanationJob,
}

export const FEATURES: Features = {
  jobs: JOBS,
  summaryOf,
  resume: resumeMoves,
  dropStaleRows: forgetPreview,
  changeAccess,
}
