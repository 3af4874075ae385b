import { offer } from '../background/offer'
import { makeFile } from './make'

offer(makeFile)
