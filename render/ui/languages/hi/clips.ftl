clip-open = क्लिप बनाएँ
clip-start-here = यहाँ से
clip-end-here = यहाँ तक
clip-save = क्लिप सेव करें
clip-close = क्लिप बार बंद करें
clip-stretch = चाल { $first } से { $last }: { $seconds } से॰ (सीमा { $limit } से॰)

clip-last-stack = आख़िरी स्टैक की क्लिप सेव करें
clip-finish = आख़िरी चालों की क्लिप सेव करें

clip-making = क्लिप बन रही है: { $percent }%
clip-cancel = क्लिप रद्द करें
clip-begun = क्लिप बन रही है…
clip-cancelled = क्लिप रद्द कर दी गई।
clip-busy = एक और क्लिप बन रही है। उसका इंतज़ार करें या उसे रद्द करें।
clip-too-long = इसमें { $seconds } सेकंड लगेंगे, जबकि क्लिप ज़्यादा से ज़्यादा { $limit } सेकंड की हो सकती है। कम चालें चुनें।
clip-empty = क्लिप बनाने के लिए कोई चाल नहीं है।
clip-failed = ग्राफ़िक्स में गड़बड़ी की वजह से क्लिप नहीं बन सकी।
