import js from '@eslint/js';
import globals from 'globals';

const PAGE = 'examples/web/src/main/resources/page';

// These are older than the check. Add nothing here.
const OLDER = [
  '{games,main}.js',
  'barbarossa/{controls,desk,game,inquiry,matches,notebook,ring,scores,stage,suggestions,words}.js',
  'clay/{editor,lumps,shape,words}.js',
  'lobby/{links,lobby,options,tables,words}.js',
  'room/{connection,ending,menu,patch,playback,players,replay,room,story,words}.js',
  'shared/{api,art,commands,dom,keys,language,memory,words}.js',
  'skull/{beats,controls,disc,game,table,words}.js',
];

export default [
  { ignores: ['**/target/', ...OLDER.map((files) => `${PAGE}/${files}`)] },
  js.configs.recommended,
  { files: [`${PAGE}/**`], languageOptions: { globals: globals.browser } },
  { files: ['examples/lab/peer/**'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
];
