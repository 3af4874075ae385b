import { offer } from '../../background/offer'
import { repair } from './repair'

offer(repair)
