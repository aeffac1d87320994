import "./diary/diary.css";
