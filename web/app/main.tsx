import './without-eval'
import '../ui/styles/index.css'
import '../ui/styles/kit.css'
import './app.css'
import { Router } from '@solidjs/router'
import { render } from 'solid-js/web'
import { Root } from './Root'
import { routes } from './routes'

render(() => <Router root={Root}>{routes}</Router>, document.body)
