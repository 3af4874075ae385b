import { solve } from '../../core/systems'
import { offer } from './offer'

offer(solve)
