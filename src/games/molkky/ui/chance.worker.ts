import { serveChances } from '../../common/chance-worker.ts';
import { forecaster } from '../rules/chance/index.ts';
import { rules } from '../rules/index.ts';

serveChances(rules, forecaster);
