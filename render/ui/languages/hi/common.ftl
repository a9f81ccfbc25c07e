language-name = हिन्दी
language-direction = ltr

close = बंद करें
cancel = रद्द करें
done = हो गया
menu = मेन्यू
back-to-menu = मेन्यू पर लौटें
join = जुड़ें
rules = नियम
settings = सेटिंग
your-name = आपका नाम
on = चालू
off = बंद
shown = दिख रहे
hidden = छिपे हुए
really-delete = मिटाएँ?
window-your-turn = आपकी बारी · Wildstack

labelled = { $label }: { $value }
explained = { $name }। { $meaning }
list-separator = { ", " }
percent = { $number }%
seconds = { $seconds } से॰
date = { $day } { $month ->
        [1] जन॰
        [2] फ़र॰
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुल॰
        [8] अग॰
        [9] सित॰
        [10] अक्टू॰
        [11] नव॰
       *[12] दिस॰
    } { $year }, { $time }
card-count = { $count } कार्ड
points-short = { $points } अंक
round-number = राउंड { $number }

level-random = रैंडम
level-easy = आसान
level-normal = सामान्य
level-hard = कठिन
level-easier = और आसान बॉट
level-harder = और कठिन बॉट

level-expert = माहिर
