clip-open = إنشاء مقطع
clip-start-here = البداية هنا
clip-end-here = النهاية هنا
clip-save = حفظ المقطع
clip-close = إغلاق شريط المقطع
clip-stretch = الحركات من { $first } إلى { $last }: { $seconds } ث، والحد { $limit } ث

clip-last-stack = حفظ آخر كومة في مقطع
clip-finish = حفظ آخر الحركات في مقطع

clip-making = جارٍ إنشاء المقطع: { $percent }%
clip-cancel = إلغاء المقطع
clip-begun = جارٍ إنشاء المقطع…
clip-cancelled = أُلغي المقطع.
clip-busy = هناك مقطع آخر قيد الإنشاء. انتظره أو ألغِه.
clip-too-long = ستكون المدة { $seconds } ث، وأقصى مدة للمقطع { $limit } ث. اختر حركات أقل.
clip-empty = لا توجد حركة لإنشاء مقطع منها.
clip-failed = تعذّر إنشاء المقطع بسبب عطل في الرسوم.
