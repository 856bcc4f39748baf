/** Model-written. The first are those that a careless filter would catch. */
export const ORDINARY_NAMES = `
Mod|Support Cat|ขี้เล่น|Big Dickens Fan|Xavier
Scunthorpe|Dickens|Dickinson|Dick Smith|Hancock|Hitchcock|Cockburn|Peacock|Babcock
Cummings|Cumberbatch|Van Dyke|Sussex|Essex|Middlesex|Penistone|Clitheroe|Lightwater
Cassandra|Assam|Hassan|Bassett|Massimo|Assunta|Douglass|Titus|Tito|Analia|Ana Lopez
Annalise|Janus|Matsushita|Kinoshita|Yamashita|Takeshita|Dikshit|Shital|Kshitij|Harshit
Fukuda|Fukushima|Phuc|Bich Ngoc|Dung|Pornchai|Siriporn|Titiporn|Pornthip|Supaporn|Nigar
Nigel|Niger|Nigeria|Montenegro|Semen Petrov|Wankhede|Wang Wei|Fagan|Fagerberg|Arsenal
Arsenio|Sexton|Butt|Buttercup|Hooker|Grapes|Therapist|Shiitake|Cocktail|Classic|Passion
Bass|Gaylord|Gay|Lesley|Randi|Lolita|Anita|Regina|Mona|Lund|Pinto|Péter|Pippa|Johny
Concha|Stafford|Badminton|Modest|Modi|Modric|Admir|Systema|Solitaire Fan|SolitaireThor
J.R. Smith|A.J. Lee|Dr.No|Mr.Bean|St.John|Anna.Li|J.Co|O'Brien|D'Arcy|Jean-Luc|McDonald
MacKenzie|xX_Ace_Xx|Player1|Ann 1987|R2D2|007|Grandma Jo|Card Shark|Queen of Hearts
Ace 🂡|🙂🙂|Ωmega|José García|María|João|Conceição|Gonçalo|Iñigo|Begoña|François|Zoë|Chloé
Benoît|Jürgen|Müller|Groß|Björn|Søren|Åsa|Þórunn|Łukasz|Wojciech|Małgorzata|Dvořák|Šárka
Zoltán|Erzsébet|Ștefan|Mihăiță|İbrahim|Çağla|Işık|Gülşen|Əli|Giuseppe|Niccolò|Sjoerd
Maaike|Väinö|Siobhán|Nguyễn Văn An|Trần Thị Hường|Đặng|Siti Nurhaliza|Budi|Putu|Putri
Wayan|Chinedu|Ọláolúwa|Kwame|Nkosazana|Thabo|Wanjiru|Tāne|Kaʻiulani|Priya|Rahul|Lakshmi
Mohammed|Fatima|Nazir|Nazia|Yusuf|สมชาย|สมหญิง|มะลิ|น้ำ|พรทิพย์|ศิริพร|กูดิง|จิ๋ม
หีบเพลง|กิตติ|ประเสริฐ|สุดารัตน์|ณัฐพงษ์|อรทัย|วิชัย|ปิยะ|หมูหวาน|แมวน้อย|บอล|ต้นกล้า
สัดส่วน|ห่านฟ้า|Somchai สมชาย|ไก่KFC|ສົມພອນ|ບຸນມີ|សុខា|ចាន់ដារ៉ា|အောင်အောင်|မေသူ|王伟|李娜
张敏|刘洋|陈静|杨秀英|黃志明|林美玲|曹操|小明Tom|性海|欧阳修|田中太郎|佐藤花子|鈴木一郎|さくら|ひろし|ユウキ|まつした|山田Taro|なめかわ|김민준|이서연
박지훈|최애자|정보지|강하늘|Иван|Мария|Алексей|Наталья|Дмитрий|Ольга|Сергей Хренов|Сукачёв|Глеб
Олексій|Їжак|Євгенія|Ігор|Ђорђе|Љубица|Йордан|Нұрсұлтан|Бат-Эрдэнэ|Ivan Иванов|Γιώργος
Μαρία|Δημήτρης|Ελένη|Κώστας|Nikos Παππάς|Արամ|Անահիտ|Տիգրան|გიორგი|ნინო|თამარი|محمد
فاطمة|عبد الله|نور الهدى|خالد|فرج|زينب|يوسف|علی‌رضا|پریسا|عائشہ|דוד|שרה|יוסי כהן|נועה
राहुल|प्रिया|अमित शर्मा|लक्ष्मी|সুমন|অনন্যা|ਹਰਪ੍ਰੀਤ|ગૌરવ|முருகன்|கவிதா|శ్రీనివాస్
ಮಂಜುನಾಥ|അഞ്ജലി|නිමල්|አበበ|ትዕግስት|བསྟན་འཛིན|ᏣᎳᎩ|ᐃᓄᒃ|Emma|Olivia|Liam|Noah|Oliver|Charlotte
Amelia|Lucas|Mateo|Sofía|Léa|Hugo|Mia|Finn|Luca|Giulia|Sanne|Elsa|Aino|Freja|Jakub|Zofia
Ayşe|Mehmet|Aarav|Diya|Haruto|Yui|Min-jun|Seo-yeon|Thiago|Valentina|Amara|Kofi|Aroha
Malia|Bjørk|Ilya|Oksana|Tariq`
  .trim()
  .split(/[|\n]/);
