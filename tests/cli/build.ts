import { buildTargets } from '../../scripts/targets.js';

export const setup = () => buildTargets(['cli', 'worker', 'app']);
