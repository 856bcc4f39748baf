import { answer, type Question } from './questions.ts';

addEventListener('message', (event: MessageEvent<Question>) => postMessage(answer(event.data)));
