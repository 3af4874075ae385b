import { offer } from '../../../background/offer'
import { workOutPreview } from './work'

offer(workOutPreview)
