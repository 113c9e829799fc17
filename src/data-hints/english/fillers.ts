// Words that may stand anywhere in a hint and add nothing to it. Where two start alike, the longer comes first.

/** A pattern that is written over several lines. */
export const pattern = (lines: string) => lines.replaceAll(/\n */g, '');

export const HEDGES = pattern(`probably|maybe|perhaps|possibly|likely|presumably|apparently
  |i (?:think|believe|guess|suspect)(?: that)?|i'm (?:pretty|fairly) sure(?: that)?`);

const REQUESTS = pattern(`please|pls|plz|kindly|(?:can|could) (?:you|we)|would you|let's|go ahead and|try to
  |(?:i|we)(?: want| need|'d like| would like|'d prefer|(?: would)? prefer)(?:(?: you)? to)?|(?:i|we)(?:'d| would) rather
  |you(?:'ll| will| may| might)? (?:want|need|have) to|(?:you|we) (?:should|can|must)|for (?:me|us)
  |(?:is it|would it be) possible to|is there a way to|any chance (?:you|we) (?:can|could)|^why not|^how about
  |make sure(?: that| to)?|be sure to|(?:remember|(?:don't|do not) forget) (?:that|to)`);

/** These only look like conditions. */
const POLITE_CONDITIONS =
  pattern(`if (?:possible|you (?:can|could|would|don't mind)|that helps|that's (?:ok(?:ay)?|all ?right)
  |it's not too much trouble)(?=\\W*$|,)|when you (?:get|have) a (?:chance|moment)`);

const GREETINGS = pattern(`hey|hi|hello|good (?:morning|afternoon|evening)|thanks (?:a lot|in advance)|(?:many )?thanks
  |thank you|thx|cheers|^(?:sorry,? )?(?:what )?i meant?(?: is| was)?(?: that)?|^sorry`);

const SIGNPOSTS =
  pattern(`heads up|(?:just )?so you know|watch out|(?:be )?careful,|beware|quick note|note that|nb|fyi|btw
  |(?:warning|reminder|note|hint|important|todo):|^(?:constant|fixed value|types?|naming|filter|formula):|by the way
  |(?:one (?:more|last|other)|another) thing|for the record|for your information|fwiw|afaik|imo|to be clear
  |as you can see|as far as i (?:know|can tell)|(?:as|like) (?:i said|discussed|agreed|mentioned|before|usual)
  |(?:according to|as per|per) the (?:docs|documentation|spec|readme|data dictionary|codebook)`);

const ADVERBS = pattern(`always|just|simply|actually|really|also|both|here|definitely|respectively|etc|instead(?! of)
  |currently|basically|entirely|obviously|of course|clearly|accordingly|throughout
  |in (?:this|the|each|every) (?:file|csv|data|dataset|table|sheet|spreadsheet|export|extract|report|dump|feed|upload
  |path|output|result)(?!\\s*name)`);

export const FILLERS = [HEDGES, REQUESTS, POLITE_CONDITIONS, GREETINGS, SIGNPOSTS, ADVERBS].join('|');
