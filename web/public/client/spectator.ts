import './spectator.css'
import { startFinding } from './find'
import { startFollowing } from './follow'
import { forgetOldest } from './kept'
import { forgetWithdrawn } from './kept-cards'
import { stayLive } from './live'
import { standIn } from './offline-page'
import { confirmLoadedPage, reloadAfterOutage } from './possibly-old'

const { home } = document.body.dataset

confirmLoadedPage()
forgetOldest()
forgetWithdrawn(document)
if (home) {
  const following = startFollowing(home)
  startFinding(home, following.mark)
  stayLive(home, following)
} else if (document.getElementById('last-known')) void standIn()
else reloadAfterOutage()
