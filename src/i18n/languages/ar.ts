import type { Words } from '../english.js';
import { addWords } from '../registry.js';

// Modern Standard Arabic. Machine-written.
addWords('ar', {
  'setting.fastPlay': 'اللعب السريع',
  'setting.gameSpeed': 'سرعة اللعبة',
  'lock.no-fast-play': 'اللعب السريع غير متاح هنا.',
  'lock.multiplayer': 'ثابتة عند {speed} في اللعب الجماعي.',
  'lock.ranked': 'ثابتة عند {speed} في المباريات المصنّفة.',
  'lock.tournament': 'لا تقل عن {speed} في هذه البطولة.',
  'setting.sound': 'الصوت',
  'setting.fourHands': 'توزيع أربع أيدٍ',
  'setting.fourHandsHint': 'بدءًا من الجولة التالية.',
  'setting.potentialWins': 'إظهار الأرباح المحتملة',
  'setting.fourColour': 'أوراق بأربعة ألوان',
  'setting.keyboard': 'التحكم بلوحة المفاتيح',
  'setting.keyboardHint': 'من 1 إلى 6 للرهان، وR للانطلاق، وBackspace للتراجع.',
  'settings.title': 'الإعدادات',
  'settings.close': 'إغلاق',

  'help.title': 'طريقة اللعب',
  'help.deal': 'تُوزَّع كل يد مكشوفة ويمثّلها حصان في السباق. الفلوب والتيرن والريفر هي الحواجز.',
  'help.bet':
    'قبل كل حاجز، اختر فيشة واضغط على أي يد لتراهن عليها. يثبت لك المعامل الظاهر في تلك اللحظة.',
  'help.win':
    'بعد الريفر تفوز أفضل يد بوكر من خمس أوراق. عائد الرهان عليها هو المبلغ × المعامل، ويُدفع كاملًا عند التعادل.',
  'help.rtp':
    'الاحتمالات دقيقة وتشمل التعادل. العائد للاعب: حتى {rtp}، لأن المعاملات تُقرَّب إلى الأدنى.',

  'stage.hole': 'التوزيع',
  'stage.flop': 'فلوب',
  'stage.turn': 'تيرن',
  'stage.river': 'ريفر',

  'run.deal': 'وزّع',
  'run.run': 'انطلق',
  'run.newRound': 'جولة جديدة',
  'run.waiting': 'انتظر…',
  'run.retry': 'أعد المحاولة',

  'rack.label': 'قيمة الفيشة',
  'rack.undo': 'تراجع',
  'rack.cancel': 'إلغاء',

  'balance.balance': 'الرصيد',
  'balance.bet': 'الرهان',
  'balance.win': 'الربح',
  'balance.net': 'الصافي',
  'balance.refill': 'اشحن',

  'game.label': 'Texas Hedge’Em',
  'board.label': 'الأوراق المشتركة',
  'table.label': 'الأيدي',

  'hand.name': 'اليد {number}',
  'hand.chance': '{percent} فرصة',
  'hand.price': 'المعامل {price}',
  'hand.stake': 'الرهان {amount}',
  'hand.pays': 'العائد {amount}',
  'hand.paid': 'دُفع {amount}',
  'hand.bet': 'راهن بمبلغ {amount}',
  'status.favourite': 'المرشّحة',
  'status.dead': 'خرجت',
  'status.cant-lose': 'لا تخسر',
  'status.winner': 'الفائزة',
  'status.closed': 'مغلق',

  'prompt.idle': 'اضغط «وزّع» للبدء.',
  'prompt.bet': 'اضغط على يد لتراهن بمبلغ {amount}، ثم «انطلق».',
  'prompt.closed': 'أُغلق الرهان. اضغط «انطلق».',
  'prompt.waiting': 'في انتظار الموزّع…',
  'prompt.pause': 'تبدأ الجولة التالية بعد قليل.',
  'prompt.failed': 'لا ردّ من الموزّع. رهاناتك محفوظة: أعد المحاولة.',
  'prompt.unavailable': 'تعذّر تحميل الطاولة. أعد المحاولة.',
  'prompt.broke': 'نفد رصيد اللعب. اضغط «اشحن».',
  'prompt.badSave': 'تعذّرت قراءة لعبتك المحفوظة، وهذه طاولة جديدة.',

  'refusal.busy': 'انتظر الأوراق قبل أن تراهن.',
  'refusal.disabled': 'اللعبة لا تقبل الرهانات الآن.',
  'refusal.frozen': 'الرهانات معلّقة حتى يردّ الموزّع.',
  'refusal.closed': 'الرهان على هذه اليد مغلق.',
  'refusal.no-such-hand': 'هذه اليد غير موجودة.',
  'refusal.bad-stake': 'لا يمكن الرهان بهذا المبلغ.',
  'refusal.below-min': 'أقل رهان على اليد هو {amount}.',
  'refusal.above-max': 'أكبر رهان على اليد في المرحلة الواحدة هو {amount}.',
  'refusal.above-balance': 'رصيدك لا يكفي لهذا الرهان.',

  'said.bet': '{amount} على اليد {number} بمعامل {price}.',
  'said.undone': 'الرهانات المُعادة: {amount}.',
  'result.winner': 'فازت اليد {number}: {name}.',
  'result.tie': 'تعادل بين الأيدي {numbers}: {name}.',
  'result.won': 'ربحت {amount}!',
  'result.returned': 'استرددت {amount} من رهان قدره {stake}.',
  'result.lost': 'لا عائد من رهان قدره {stake}.',

  'race.label': 'السباق',

  'card.name': '{rank} {suit}',
  'card.faceDown': 'ورقة مقلوبة',
  'suit.c': 'سباتي',
  'suit.d': 'ديناري',
  'suit.h': 'كبة',
  'suit.s': 'بستوني',
  'rank.one': 'اثنان,ثلاثة,أربعة,خمسة,ستة,سبعة,ثمانية,تسعة,عشرة,ولد,ملكة,ملك,آس',
  'rank.many':
    'الاثنينات,الثلاثات,الأربعات,الخمسات,الستات,السبعات,الثمانيات,التسعات,العشرات,الأولاد,الملكات,الملوك,الآسات',

  'poker.high-card': 'أعلى ورقة، {rank}',
  'poker.pair': 'زوج من {ranks}',
  'poker.two-pair': 'زوجان، {ranks} و{others}',
  'poker.three-of-a-kind': 'ثلاثية من {ranks}',
  'poker.straight': 'ستريت، أعلاه {rank}',
  'poker.flush': 'فلاش، أعلاه {rank}',
  'poker.full-house': 'فول هاوس، {ranks} مع {others}',
  'poker.four-of-a-kind': 'رباعية من {ranks}',
  'poker.straight-flush': 'ستريت فلاش، أعلاه {rank}',
  'poker.royal-flush': 'رويال فلاش',
} satisfies Words);
