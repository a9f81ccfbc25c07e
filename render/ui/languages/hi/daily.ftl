daily = आज की बाज़ी
daily-meaning = आज सबको एक जैसे कार्ड और एक जैसे बॉट मिलते हैं। आपका पहला गेम गिना जाता है।
daily-streak = लगातार { $count } दिन
daily-best = सबसे लंबा सिलसिला: { $count } दिन
daily-share = नतीजा शेयर करें
daily-again = फिर खेलें
daily-copied = आपका नतीजा कॉपी हुआ। इससे किसी कार्ड का पता नहीं चलता।

daily-line-won = { $turns ->
        [one] Wildstack आज की बाज़ी { $day }: { $turns } चाल में जीत · { $streak }
       *[other] Wildstack आज की बाज़ी { $day }: { $turns } चालों में जीत · { $streak }
    }
daily-line-lost = { $count ->
        [one] Wildstack आज की बाज़ी { $day }: { $count } कार्ड बचा · { $streak }
       *[other] Wildstack आज की बाज़ी { $day }: { $count } कार्ड बचे · { $streak }
    }

daily-deal-won = { $turns ->
        [one] आपने यह बाज़ी { $turns } चाल में जीती।
       *[other] आपने यह बाज़ी { $turns } चालों में जीती।
    }
daily-deal-lost = { $count ->
        [one] बाज़ी के अंत में आपके पास { $count } कार्ड बचा।
       *[other] बाज़ी के अंत में आपके पास { $count } कार्ड बचे।
    }
