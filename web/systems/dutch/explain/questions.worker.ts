import { offer } from '../../../background/offer'
import { answerQuestion } from './work'

offer(answerQuestion)
